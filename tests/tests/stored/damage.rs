//! Whatever is done to a file, its reader gives an error or something that can be played.

use std::sync::LazyLock;

use miniz_oxide::deflate::{compress_to_vec, core::CompressorOxide, stream::deflate};
use miniz_oxide::inflate::decompress_to_vec;
use miniz_oxide::{DataFormat, MZFlush};
use pomona_rules::{
    Content, MAX_STORED_BYTES, Playback, Profile, Recorder, Replay, Run, RunId, Setup, StoredError,
};
use xxhash_rust::xxh3::xxh3_64;

use crate::harm::for_harms;
use crate::{fixture, play};

type Reader = fn(&[u8]) -> Result<(), StoredError>;

/// Files from the running version, each with a reader that also puts what it read to use.
static FILES: LazyLock<[(Vec<u8>, Reader); 3]> = LazyLock::new(|| {
    let dealt = ["cherry_bomb", "heavy_hitter", "wild_fruit"]
        .map(String::from)
        .to_vec();
    let [ranked, game] = [
        Setup::harvest(1),
        Setup {
            dealt,
            ..Setup::harvest(1)
        },
    ]
    .map(|setup| {
        let mut game = Recorder::new(
            Run::new(Content::built_in(), setup).unwrap(),
            RunId::default(),
        );
        play(&mut game, 6);
        game
    });
    let mut profile = Profile::with_gold(10_000);
    profile.activate(&Content::built_in(), "nest_egg").unwrap();
    profile.bank(&ranked);
    [
        (profile.to_bytes(), use_profile),
        (game.to_bytes(), use_save),
        (game.replay().to_bytes(), use_replay),
    ]
});

fn use_profile(bytes: &[u8]) -> Result<(), StoredError> {
    let (mut profile, content) = (Profile::from_bytes(bytes)?, Content::built_in());
    for upgrade in content.upgrades() {
        let _too_dear = profile.activate(&content, &upgrade.id);
    }
    let setup = Setup {
        stake: profile.highest_stake(&content),
        nursery: profile.holdings(),
        ..Setup::harvest(1)
    };
    profile.bank(&Recorder::new(
        Run::new(content, setup).unwrap(),
        RunId::default(),
    ));
    assert_eq!(Profile::from_bytes(&profile.to_bytes()), Ok(profile));
    Ok(())
}

fn use_save(bytes: &[u8]) -> Result<(), StoredError> {
    let mut game = Recorder::from_bytes(bytes)?;
    play(&mut game, 2);
    Profile::default().bank(&game);
    let again = Recorder::from_bytes(&game.to_bytes()).map(|again| again.run().score());
    assert_eq!(
        again,
        Ok(game.run().score()),
        "what was read can be saved and read again"
    );
    Ok(())
}

fn use_replay(bytes: &[u8]) -> Result<(), StoredError> {
    let mut playback = Playback::new(Replay::from_bytes(bytes)?)?;
    playback.seek(u32::MAX);
    assert!(playback.finished());
    play(&mut playback.take_over(RunId::default()), 1);
    Ok(())
}

/// Everything before the body, and the body inflated.
fn unsealed(file: &[u8]) -> (&[u8], Vec<u8>) {
    let sealed = &file[..file.len() - 8];
    let splits = (9..80).filter_map(|at| sealed.split_at_checked(at));
    let readable = splits.filter_map(|(head, body)| Some((head, decompress_to_vec(body).ok()?)));
    readable.max_by_key(|(_, body)| body.len()).unwrap()
}

/// With a checksum that holds, so that the reader has to cope with whatever is inside.
fn sealed(head: &[u8], deflated: &[u8]) -> Vec<u8> {
    let mut file = [head, deflated].concat();
    file.extend(xxh3_64(&file).to_le_bytes());
    file
}

fn resealed(head: &[u8], body: &[u8]) -> Vec<u8> {
    sealed(head, &compress_to_vec(body, 0))
}

#[test]
fn every_cut_and_every_flipped_bit_is_found() {
    for (file, read) in &*FILES {
        assert_eq!(read(file), Ok(()));
        for at in 0..file.len() {
            let mut flipped = file.clone();
            flipped[at] ^= 1 << (at % 8);
            assert!(
                matches!(read(&flipped), Err(StoredError::Damaged(_))),
                "flipped at {at}"
            );
            assert!(
                matches!(read(&file[..at]), Err(StoredError::Damaged(_))),
                "cut at {at}"
            );
        }
    }
}

#[test]
fn harm_behind_a_good_checksum_is_refused_or_playable() {
    for (file, read) in &*FILES {
        let (head, body) = unsealed(file);
        assert_eq!(read(&resealed(head, &body)), Ok(()));
        let accepted = for_harms(1, 600, |harm| {
            read(&resealed(head, &harm.done_to(&body))).is_ok()
        });
        assert!(
            (1..600).contains(&accepted),
            "{accepted} of 600 were accepted"
        );
        assert!(
            for_harms(1, 60, |harm| read(&resealed(&harm.done_to(head), &body))
                .is_ok())
                < 60
        );
    }
}

/// Another version's files are read by their portable states, and these also hold a mod and shops.
#[test]
fn harm_to_a_file_of_another_version_is_refused_or_playable() {
    let files: [(_, Reader, _); 3] = [
        ("harvest.save", use_save, 100),
        ("other-solver.save", use_save, 40),
        ("other-solver.replay", use_replay, 20),
    ];
    for (name, read, cases) in files {
        let file = fixture(name);
        let (head, body) = unsealed(&file);
        let accepted = for_harms(2, cases, |harm| {
            read(&resealed(head, &harm.done_to(&body))).is_ok()
        });
        assert!((1..cases).contains(&accepted), "{name}: {accepted}");
    }
}

#[test]
fn a_newer_file_and_one_of_another_kind_are_told_from_a_damaged_one() {
    for (index, (file, read)) in FILES.iter().enumerate() {
        let newer = sealed(&[&file[..7], &[3, 0]].concat(), b"laid out in some new way");
        assert_eq!(read(&newer), Err(StoredError::Newer { found: 3, known: 2 }));
        assert!(matches!(
            read(&FILES[(index + 1) % 3].0),
            Err(StoredError::WrongKind { .. })
        ));
    }
}

#[test]
fn oversized_input_is_refused() {
    let too_large = Err(StoredError::TooLarge {
        limit: MAX_STORED_BYTES,
    });
    let zeros = vec![0; MAX_STORED_BYTES as usize + 1];
    for (_, read) in &*FILES {
        assert_eq!(read(&zeros), too_large);
    }
    // A megabyte that is flushed but not finished can be repeated, here to a gigabyte.
    let mut compressor = CompressorOxide::default();
    compressor.set_format_and_level(DataFormat::Raw, 1);
    let mut piece = vec![0; 1 << 16];
    let written = deflate(
        &mut compressor,
        &zeros[..1 << 20],
        &mut piece,
        MZFlush::Full,
    );
    let bomb = piece[..written.bytes_written].repeat(1024);
    assert_eq!(
        use_profile(&sealed(unsealed(&FILES[0].0).0, &bomb)),
        too_large
    );
}
