//! Mail, against a mock server on loopback that the test answers for.

use reqwest::Method;
use serde_json::json;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};

use crate::harness::*;

/// Reads one conversation up to the end of its mail, whose answer is left to the caller.
async fn receive(listener: &TcpListener) -> (String, BufReader<TcpStream>) {
    let mut stream = BufReader::new(soon("a mail", listener.accept()).await.unwrap().0);
    let (mut said, mut in_data) = (String::new(), false);
    stream.write_all(b"220 mock\r\n").await.unwrap();
    while !said.ends_with("\r\n.\r\n") {
        assert!(stream.read_line(&mut said).await.unwrap() > 0, "{said}");
        if !in_data {
            in_data = said.ends_with("DATA\r\n");
            stream.write_all(if in_data { b"354 ok\r\n" } else { b"250 ok\r\n" }).await.unwrap();
        }
    }
    (said.replace("=\r\n", ""), stream)
}

#[tokio::test(flavor = "multi_thread")]
async fn a_slow_servers_link_works_and_a_refused_notice_is_sent_again() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("smtp://{}", listener.local_addr().unwrap());
    let site = Site::start_with(&[
        "--smtp-url",
        &url,
        "--mail-from",
        "hex@club.test",
        "--public-url",
        "https://hex.club.test",
    ]);
    let ada = site.account("Ada").await.guest;
    let change = json!({"password": PASSWORD, "email": "ada@club.test"});
    let (answer, (mail, mut stream)) = tokio::join!(
        site.call(Method::PUT, "/api/v1/me/email", &ada.cookie, change),
        receive(&listener)
    );
    assert_eq!(answer.status, 204, "the request does not wait for the mail server");
    stream.write_all(b"250 ok\r\n").await.unwrap();
    for part in ["EHLO hex.club.test\r\n", "\r\nMIME-Version: 1.0\r\n", "@hex.club.test>\r\n"] {
        assert!(mail.contains(part), "{part:?} in {mail}");
    }
    let token = json!({"token": mail.split_once("/verify-email#").unwrap().1.lines().next()});
    assert_eq!(site.call(Method::POST, "/api/v1/email-confirmations", "", token).await.status, 204);
    drop(stream);

    site.call(Method::PUT, "/api/v1/me/notifications/mail", &ada.cookie, json!({"mail": true}))
        .await;
    site.account("Bo").await.challenge("Ada", days(3)).await;
    receive(&listener).await.1.write_all(b"451 later\r\n").await.unwrap();
    let mut database = site.database().await;
    let hasten = "UPDATE inbox SET send_at = now() WHERE NOT by_push AND send_at > now() + interval '20 seconds'";
    until("a retry to be planned", async || {
        sqlx::raw_sql(hasten).execute(&mut database).await.unwrap().rows_affected() == 1
    })
    .await;
    let (mail, mut stream) = receive(&listener).await;
    assert!(mail.contains("Bo challenges you."), "{mail}");
    stream.write_all(b"250 ok\r\n221 bye\r\n").await.unwrap();
    until("the item to go", async || {
        sqlx::query("SELECT FROM inbox").fetch_all(&mut database).await.unwrap().is_empty()
    })
    .await;
}
