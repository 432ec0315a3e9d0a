//! Friendly names for guests, such as "Nimble Otter".

use rand::Rng;
use rand::seq::IteratorRandom;

pub const QUALITIES: &str = "\
    Agile Amber Artful Azure Bold Brave Breezy Bright Brisk Calm Candid Cheery Clever Coral Cosmic \
    Cosy Crafty Curious Dapper Daring Deft Dreamy Eager Earnest Fabled Fearless Festive Fleet Frosty \
    Gallant Gentle Glad Golden Grand Happy Hardy Hearty Honest Humble Jade Jaunty Jolly Keen Kindly \
    Lively Loyal Lucky Lunar Mellow Merry Mighty Misty Modest Nimble Noble Patient Plucky Polite \
    Quick Quiet Radiant Ready Rosy Rustic Serene Silver Snowy Solar Spry Starry Steady Sturdy Sunny \
    Swift Tidy Trusty Upbeat Velvet Wise Witty";

pub const ANIMALS: &str = "\
    Alpaca Antelope Badger Bison Bobcat Camel Caribou Cheetah Condor Crane Cricket Curlew Dolphin \
    Dormouse Dove Eagle Egret Elk Falcon Ferret Finch Firefly Flamingo Fox Gazelle Gecko Giraffe \
    Hare Hawk Hedgehog Heron Ibex Ibis Iguana Impala Jaguar Kestrel Koala Lark Lemur Leopard Llama \
    Lynx Magpie Manatee Marmot Meerkat Moose Narwhal Newt Ocelot Octopus Orca Oriole Osprey Otter \
    Owl Panda Parrot Pelican Penguin Puffin Quail Quokka Rabbit Raven Robin Salmon Seal Sparrow \
    Squirrel Swan Tapir Tiger Toucan Turtle Walrus Wombat Wren Zebra";

pub fn random(rng: &mut impl Rng) -> String {
    [QUALITIES, ANIMALS].map(|words| words.split(' ').choose(rng).unwrap_or_default()).join(" ")
}
