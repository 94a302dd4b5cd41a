//! Certificates: stored ones stay readable, and forged ones are refused.
#![cfg(feature = "proof")]

#[cfg(feature = "cli")]
mod command;
mod forged;
mod mutated;

use pourpath::proof::{Certificate, Claim, Flaw, FormatError};
use pourpath::{Limits, Verdict};
use serde_json::{Value, json};

/// One of each kind, as its format was first written. They are never written again.
const STORED: [(&str, &str, Claim); 12] = [
    ("bare", include_str!("stored/bare.json"), Claim::Not(30)),
    ("parts", include_str!("stored/parts.json"), Claim::Most(41)),
    ("flow", include_str!("stored/flow.json"), Claim::Not(18)),
    ("regions", include_str!("stored/regions.json"), Claim::Most(140)),
    ("gates", include_str!("stored/gates.json"), Claim::Most(6)),
    ("plan", include_str!("stored/plan.json"), Claim::Most(60)),
    ("gap", include_str!("stored/gap.json"), Claim::Not(4)),
    ("drawing", include_str!("stored/drawing.json"), Claim::Most(11)),
    ("layers", include_str!("stored/layers.json"), Claim::Least(Some(22))),
    ("closure", include_str!("stored/closure.json"), Claim::Least(None)),
    ("invariants", include_str!("stored/invariants.json"), Claim::Least(None)),
    ("total", include_str!("stored/total.json"), Claim::Least(None)),
];

fn stored(name: &str) -> Value {
    serde_json::from_str(STORED.iter().find(|it| it.0 == name).unwrap().1).unwrap()
}

fn verify(certificate: &Value) -> Result<Verdict<Claim, Flaw>, FormatError> {
    Ok(certificate.to_string().parse::<Certificate>()?.verify(&Limits::default()))
}

#[test]
fn stored_certificates_still_prove_their_claims() {
    for (name, text, claim) in STORED {
        let certificate: Certificate = text.parse().unwrap();
        assert_eq!(certificate.verify(&Limits::default()), Verdict::Yes(claim), "{name}");
        assert_eq!(certificate.to_string().parse(), Ok(certificate));
    }
}

#[test]
fn what_is_no_certificate_is_not_read() {
    let with = |field: &str, value: Value| {
        let mut certificate = stored("gap");
        certificate[field] = value;
        verify(&certificate)
    };
    assert_eq!(with("format", json!(3)), Err(FormatError::Version(3)));
    for mut early in ["plan", "total"].map(stored) {
        early["format"] = json!(1);
        assert!(matches!(verify(&early), Err(FormatError::Malformed(_))));
    }
    for (field, value) in [
        ("rules", json!("loop")),
        ("claim", json!({ "not": 4, "most": 8 })),
        ("claim", json!({ "not": 4.5 })),
        ("proof", json!(null)),
    ] {
        assert!(matches!(with(field, value), Err(FormatError::Malformed(_))), "{field}");
    }
    // Two readers might each take another of two boards.
    let twice = stored("gap").to_string().replacen('{', r#"{"board":["SD"],"#, 1);
    for text in [&twice[..], "", "S.D", &"[".repeat(100_000)] {
        assert!(matches!(text.parse::<Certificate>(), Err(FormatError::Malformed(_))));
    }
    let padded = " ".repeat(Certificate::MAX_BYTES) + STORED[0].1;
    assert_eq!(padded.parse::<Certificate>(), Err(FormatError::TooLarge));
}

#[test]
fn a_limit_leaves_the_check_unknown() {
    for name in ["regions", "gates", "plan", "gap", "layers"] {
        let certificate: Certificate = stored(name).to_string().parse().unwrap();
        for limits in [Limits::default().stop_when(&|| true), Limits::default().memory_bytes(100)] {
            assert!(matches!(certificate.verify(&limits), Verdict::Unknown(_)), "{name}");
        }
    }
}
