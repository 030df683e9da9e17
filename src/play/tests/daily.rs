//! The daily word and the calendar.

use jiff::civil::{Date, date};

use super::*;

const HOUR: i64 = 3600;

fn daily(computer: &Computer) -> Session {
    computer.launch(Launch {
        daily: true,
        ..Launch::default()
    })
}

fn day(session: &mut Session) -> Date {
    let Count::Day(day) = session.count() else {
        panic!("it is no daily word")
    };
    day
}

#[test]
fn the_word_goes_by_the_local_date() {
    let word = |time, zone| daily(&Computer::at(time, zone)).answer();
    assert_eq!(
        word("2027-03-13T11:00:00Z", "<+13>-13"),
        word("2027-03-15T07:59:59Z", "<-08>8")
    );
    assert_ne!(
        word("2027-03-15T08:00:00Z", "<-08>8"),
        word("2027-03-15T07:59:59Z", "<-08>8")
    );
}

#[test]
fn it_is_played_once_a_day_and_in_one_copy() {
    let computer = Computer::new();
    let mut first = daily(&computer);
    assert_eq!(daily(&computer).problem(), Problem::OpenElsewhere);
    first.must(Act::GiveUp);
    let mut second = daily(&computer);
    let answer = second.answer();
    assert_eq!(
        (second.type_in(&answer).board().status, second.solo()),
        (Status::Lost, (1, 0, 0))
    );
    let french = Choice {
        lang: Some("fr".into()),
        ..Choice::default()
    };
    assert_eq!(second.choose(french).board().status, Status::Playing);
}

#[test]
fn a_window_left_open_overnight_turns_to_the_new_word_but_never_mid_round() {
    let computer = Computer::at("2027-03-14T23:59:59Z", "UTC0");
    let mut session = daily(&computer);
    computer.wait(1);
    assert_eq!(day(&mut session), date(2027, 3, 15));
    session.type_in("q");
    computer.wait(24 * HOUR);
    assert_eq!(
        (day(&mut session), session.win().ending().next),
        (date(2027, 3, 15), Next::TodaysWord)
    );
    assert_eq!(day(session.must(Act::Next)), date(2027, 3, 16));
    assert_eq!(session.win().calendar().streak(date(2027, 3, 16)), 2);
}

#[test]
fn a_clock_change_neither_adds_a_day_nor_skips_one() {
    // 00:30 on the day that has 25 hours in central Europe.
    let computer = Computer::at("2027-10-30T22:30:00Z", "CET-1CEST,M3.5.0,M10.5.0/3");
    daily(&computer).win();
    computer.wait(24 * HOUR);
    assert_eq!(daily(&computer).board().status, Status::Won);
    computer.wait(HOUR);
    assert_eq!(day(daily(&computer).win()), date(2027, 11, 1));
    computer.wait(-24 * HOUR);
    let mut set_back = daily(&computer);
    assert_eq!(
        (set_back.board().status, set_back.solo()),
        (Status::Won, (2, 2, 2))
    );
}

#[test]
fn a_missed_day_breaks_only_the_daily_streak() {
    let computer = Computer::new();
    daily(&computer).win();
    for streak in [1, 0] {
        computer.wait(24 * HOUR);
        let mut session = daily(&computer);
        assert_eq!(
            (
                session.calendar().streak(session.view().now.date()),
                session.solo()
            ),
            (streak, (1, 1, 1))
        );
    }
}

#[test]
fn a_gentle_day_neither_adds_to_the_daily_streak_nor_breaks_it() {
    let computer = Computer::new();
    for rules in [Rules::LIVES, Rules::GENTLE, Rules::LIVES] {
        computer.wait(24 * HOUR);
        computer
            .launch(Launch {
                daily: true,
                rules: Some(rules),
                ..Launch::default()
            })
            .win();
    }
    let mut session = daily(&computer);
    assert_eq!(
        (session.calendar().streak(date(2027, 3, 17)), session.solo()),
        (2, (2, 2, 2))
    );
}

#[test]
fn a_past_day_is_played_once_and_leaves_the_streak_alone() {
    let computer = Computer::new();
    let (today, yesterday) = (date(2027, 3, 14), date(2027, 3, 13));
    let mut session = daily(&computer);
    let play = Start::Daily(Some(yesterday));
    session.win();
    assert_eq!(
        session.must(play).answer(),
        crate::words::daily::word("en", yesterday)
            .unwrap()
            .1
            .word
            .as_str()
    );
    assert_eq!(
        (session.win().calendar().streak(today), session.solo()),
        (1, (1, 1, 1))
    );
    assert_eq!(day(session.must(Act::Next)), today);
    session.must(Start::Daily(Some(yesterday)));
    assert_eq!(
        (day(&mut session), session.board().status),
        (yesterday, Status::Won)
    );
}
