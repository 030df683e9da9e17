//! Class registers, as offices and teachers keep them.

use super::*;

fn register(text: &str) -> Import {
    paste_with(
        text,
        &Options {
            is_register: true,
            ..Options::default()
        },
    )
}

#[test]
fn only_the_names_are_kept() {
    for text in [
        "Amy Smith\r\n\r\nBen Jones\r\n",
        "Amy Smith, Ben Jones",
        "Smith, Amy; Jones, Ben",
        "Smith, Amy\nJones, Ben",
        "Class 4B\n1. Smith, Amy\n2. Jones, Ben",
        "Class 4B\nName\nAmy Smith\nBen Jones\nTotal: 2",
        "Oak Class Register\nTeacher: Mrs Day\n\nGirls:\nAmy Smith\nBoys:\nBen Jones\n2 pupils",
        "Amy Smith <amy@example.org>\nBen Jones <ben@example.org>",
        "Amy Smith <amy@example.org>; Ben Jones <ben@example.org>",
        "Amy Smith (4B)\nBen Jones (4B)",
        "Amy Smith - 4B\nBen Jones - 4B",
        "1\tAmy Smith\tF\t03/03/2019\n2\tBen Jones\tM\t11/07/2019",
        "Last name,First name,Class\nSmith,Amy,4B\nJones,Ben,4B",
        "Pupil,Parent name,Phone\nAmy Smith,Jo Smith,0123\nBen Jones,Al Jones,0456",
        "Surname\tForename\tGender\tDOB\tReg\nSmith\tAmy\tF\t03-Mar-2019\t4B\nJones\tBen\tM\t11-Jul-2019\t4B",
        "Nr.;Name;Vorname\n1;Smith;Amy\n2;Jones;Ben",
        "Name\n\"Smith, Amy\"\n\"Jones, Ben\"",
    ] {
        let import = register(text);
        assert_eq!(
            (import.names().join("|").as_str(), topic(&import)),
            ("Amy Smith|Ben Jones", None),
            "{text}"
        );
    }
}

#[test]
fn a_name_may_be_in_any_script_and_look_like_anything() {
    let names = [
        "Anna Due",
        "李明",
        "Mary-Jane O'Neil",
        "محمد علي",
        "J. R. Jones",
        "Ben K.",
    ];
    assert_eq!(register(&names.join("\n")).names(), names);
    assert_eq!(register("Mary Jane Smith").names(), ["Mary Jane Smith"]);
    assert_eq!(
        register("Amy, Ben; Chloé,").names(),
        ["Amy", "Ben", "Chloé"]
    );
}

#[test]
fn two_columns_of_names_with_no_header_ask_which_is_which() {
    let question = register("Smith\tAmy\tF\t4B\nJones\tBen\tM\t4B")
        .question
        .unwrap();
    let firsts: Vec<&str> = question
        .readings
        .iter()
        .map(|it| it.rows[0].as_str())
        .collect();
    assert_eq!(firsts, ["Smith Amy", "Amy Smith", "Smith"]);
}
