use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};

use ts_rs::{Config, TS, TypeVisitor};

use crate::{
    ClientMessage, Error, GameList, Invite, LobbyCounts, ServerMessage, Status, account, class,
    club, friends, notifications, profile, study, tournament,
};

const HEADER: &str = "// Generated from crates/hex-protocol. After changing a type there, run:
//   UPDATE_PROTOCOL=1 cargo test -p hex-protocol
";

/// A TypeScript module that declares every type on the wire.
pub fn typescript() -> String {
    let mut module = Module {
        // No number on the wire comes near 2⁵³.
        config: Config::new().with_large_int("number"),
        seen: HashSet::new(),
        declarations: BTreeMap::new(),
    };
    module.visit::<ClientMessage>();
    module.visit::<ServerMessage>();
    module.visit::<Error>();
    module.visit::<GameList>();
    module.visit::<Invite>();
    module.visit::<LobbyCounts>();
    module.visit::<Status>();
    module.visit::<account::Credentials>();
    module.visit::<account::Registered>();
    module.visit::<account::RecoveryCodes>();
    module.visit::<account::AccountDetails>();
    module.visit::<account::Confirmation>();
    module.visit::<account::PasswordChange>();
    module.visit::<account::EmailChange>();
    module.visit::<account::EmailConfirmation>();
    module.visit::<account::ResetRequest>();
    module.visit::<account::Recovery>();
    module.visit::<account::NewToken>();
    module.visit::<account::ApiToken>();
    module.visit::<friends::Contact>();
    module.visit::<friends::RelationChange>();
    module.visit::<notifications::Notifications>();
    module.visit::<notifications::PushSubscription>();
    module.visit::<notifications::MailChoice>();
    module.visit::<notifications::PushMessage>();
    module.visit::<crate::chat::Chat>();
    module.visit::<tournament::NewTournament>();
    module.visit::<tournament::TournamentView>();
    module.visit::<tournament::TournamentList>();
    module.visit::<tournament::GameInTournament>();
    module.visit::<tournament::EnteredResult>();
    module.visit::<tournament::Hold>();
    module.visit::<tournament::TournamentDetails>();

    module.visit::<tournament::BotEntry>();
    module.visit::<crate::chat::NewLine>();
    module.visit::<friends::Listing>();

    module.visit::<club::HouseRules>();
    module.visit::<club::SiteChange>();
    module.visit::<club::AdminSite>();
    module.visit::<club::Code>();
    module.visit::<club::RoleChange>();
    module.visit::<club::Members>();
    module.visit::<club::IssuedCode>();
    module.visit::<club::Overview>();
    module.visit::<club::AdminLogEntry>();
    module.visit::<club::NewAnnouncement>();
    module.visit::<class::NewClass>();
    module.visit::<class::ClassChange>();
    module.visit::<class::ClassSummary>();
    module.visit::<class::Class>();
    module.visit::<class::SignInCards>();
    module.visit::<class::PasswordReset>();
    module.visit::<class::PupilChange>();
    module.visit::<class::ClassRound>();
    module.visit::<class::ClassGames>();
    module.visit::<class::OwnClass>();
    module.visit::<crate::moderation::FairPlay>();
    module.visit::<study::PuzzlesToday>();
    module.visit::<crate::inbox::Inbox>();
    module.visit::<crate::inbox::ReadItems>();
    module.visit::<crate::moderation::PlayerFile>();
    module.visit::<crate::moderation::Docket>();
    module.visit::<crate::moderation::NewReport>();
    module.visit::<crate::moderation::Ruling>();
    module.visit::<crate::moderation::Sanction>();
    module.visit::<profile::Profile>();
    module.visit::<profile::HistoryPage>();
    module.visit::<profile::Leaderboard>();
    module.visit::<hex_record::Reading>();
    module.visit::<hex_record::Record>();
    module.visit::<hex_record::Refusal>();
    module.visit::<study::StudyPosition>();
    module.visit::<study::Evaluation>();
    module.visit::<study::Connections>();
    module.visit::<study::Review>();
    module.visit::<study::AnalysisProgress>();
    module.visit::<study::StudyLine>();
    module.visit::<crate::saved_study::NewStudy>();
    module.visit::<crate::saved_study::StudyChange>();
    module.visit::<crate::saved_study::StudySummary>();
    module.visit::<crate::saved_study::SavedStudy>();
    module.visit::<crate::archive::Explorer>();
    module.visit::<crate::correspondence::ConditionalMoves>();
    module.visit::<crate::correspondence::HolidayChange>();
    module.visit::<crate::correspondence::Holiday>();
    module.visit::<study::Exports>();
    module.visit::<study::PuzzleList>();
    module.visit::<study::Puzzle>();
    module.visit::<study::PuzzleAttempt>();
    module.visit::<study::PuzzleRuling>();
    module.visit::<study::PuzzleHint>();

    let parts: Vec<_> =
        [HEADER.to_owned()].into_iter().chain(module.declarations.into_values()).collect();
    parts.join("\n").replace(" \n", "\n")
}

struct Module {
    config: Config,
    seen: HashSet<TypeId>,
    declarations: BTreeMap<String, String>,
}

impl TypeVisitor for Module {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only derived types have an output path; the rest are built into TypeScript.
        if T::output_path().is_some() && self.seen.insert(TypeId::of::<T>()) {
            let text =
                format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
            self.declarations.insert(T::ident(&self.config), text);
            T::visit_dependencies(self);
        }
    }
}
