//! An event as files.

use serde_json::{Value, json};

use super::*;

#[tokio::test]
async fn the_table_the_report_and_the_games_keep_names_as_text() {
    let site = Site::start();
    let event = Event::create(&site, json!({"name": "Cup [1], \\ all", "rounds": 1})).await;
    let mut tabs = Vec::new();
    for name in ["007", "王小明", "May 5"] {
        tabs.push(event.join(&site, site.account(name).await).await);
    }
    event.start(&site).await;
    play_round(&site, &event, &mut tabs, 1).await;
    event.finished(&site).await;

    let table = [
        "\u{feff}Place,Name,Rating,Points,Buchholz,Sonneborn-Berger,Wins,Losses",
        r#"1,"=""007""",1500,1,0,0,1,0"#,
        r#"1,"=""May 5""",1500,1,0,0,0,0"#,
        "3,王小明,1500,0,1,0,0,1",
    ];
    assert_eq!(event.file(&site, "/csv").await.lines().collect::<Vec<_>>(), table);

    // The columns of TRF-16, which counts from 1.
    let report = event.file(&site, "/trf").await;
    let fields = |line: &str| {
        [(5, 8), (15, 47), (49, 52), (81, 84), (86, 89), (92, 95), (97, 97), (99, 99)]
            .map(|(from, to)| {
                line.chars().take(to).skip(from - 1).collect::<String>().trim().to_owned()
            })
            .join("|")
    };
    let players: Vec<_> =
        report.lines().filter(|line| line.starts_with("001")).map(fields).collect();
    assert_eq!(
        players,
        ["1|007|1500|1.0|1|2|b|1", "2|王小明|1500|0.0|3|1|w|0", "3|May 5|1500|1.0|1|0000|-|U"]
    );

    let games = site
        .request(reqwest::Method::POST, "/api/v1/records/parse")
        .body(event.file(&site, "/sgf").await);
    let read: Value = games.send().await.unwrap().json().await.unwrap();
    assert_eq!((&read["info"]["event"], &read["games"]), (&json!("Cup [1], \\ all"), &json!(1)));
}

#[tokio::test]
async fn a_weekly_entry_in_a_calendar_keeps_its_local_time_when_the_clocks_change() {
    let site = Site::start();
    let settings = json!({"name": "Hex; tea, too", "weekly": true, "time_zone": "Europe/Paris", "starts_at_ms": organising::in_days(1)});
    let event = Event::create(&site, settings).await;
    run_sql(&site, "UPDATE tournaments SET starts_at = '2100-03-19 19:00 Europe/Paris'").await;
    let calendar = event.file(&site, "/ics").await;
    let starts: Vec<_> =
        calendar.split("\r\n").filter_map(|line| line.strip_prefix("DTSTART:")).collect();
    assert_eq!(starts[..3], ["21000319T180000Z", "21000326T180000Z", "21000402T170000Z"]);
    assert!(calendar.contains("\r\nSUMMARY:Hex\\; tea\\, too\r\n"), "{calendar}");
}
