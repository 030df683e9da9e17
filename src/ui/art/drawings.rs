//! Each file of `assets/art`, with the size of its view box.

use egui::vec2;

use crate::ui::kit::picture::Picture;

macro_rules! drawings {
    ($($name:ident = $file:literal, $width:literal x $height:literal;)*) => {
        $(pub const $name: Picture = Picture::new(
            $file,
            include_str!(concat!("../../../assets/art/", $file, ".svg")),
            vec2($width as f32, $height as f32),
        );)*

        #[test]
        fn every_drawing_has_its_size_and_something_to_see() {
            $(
                let svg = include_str!(concat!("../../../assets/art/", $file, ".svg"));
                assert!(svg.contains(concat!("viewBox=\"0 0 ", $width, " ", $height, "\"")), $file);
                assert!($name.inked() > 0.03, $file);
            )*
        }
    };
}

drawings! {
    BALLOON = "balloon", 60 x 78;
    BASKET = "basket", 100 x 64;
    BEAR_CALM = "bear-calm", 160 x 140;
    BEAR_CHEERING = "bear-cheering", 160 x 140;
    BEAR_FLAG = "bear-flag", 200 x 220;
    BEAR_GIGGLING = "bear-giggling", 160 x 140;
    BEAR_OOPS = "bear-oops", 160 x 140;
    BEAR_PLEASED = "bear-pleased", 160 x 140;
    BEAR_READING = "bear-reading", 200 x 220;
    BEAR_ROSETTE = "bear-rosette", 200 x 220;
    BEAR_SORRY = "bear-sorry", 160 x 140;
    BEAR_THINKING = "bear-thinking", 160 x 140;
    BEAR_TROPHY = "bear-trophy", 200 x 220;
    BEAR_WORRIED = "bear-worried", 160 x 140;
    CAMP = "camp", 300 x 150;
    CARD_EVIL = "card-evil", 600 x 300;
    CARD_FIRST_WORDS = "card-first-words", 600 x 300;
    CARD_LEARN = "card-learn", 600 x 300;
    CARD_OWN_WORD = "card-own-word", 600 x 300;
    CARD_TEAMS = "card-teams", 600 x 300;
    CARD_VOYAGE = "card-voyage", 600 x 300;
    CLOUD_1 = "cloud-1", 160 x 70;
    CLOUD_2 = "cloud-2", 160 x 70;
    GROUND = "ground", 2400 x 40;
    HOUSE = "house", 170 x 130;
    HOUSE_LIGHTS = "house-lights", 170 x 130;
    LAND_COAST = "land-coast", 2400 x 220;
    LAND_DESERT = "land-desert", 2400 x 220;
    LAND_FOREST = "land-forest", 2400 x 220;
    LAND_HOME = "land-home", 2400 x 220;
    LAND_MEADOWS = "land-meadows", 2400 x 220;
    LAND_MOUNTAINS = "land-mountains", 2400 x 220;
    MEDAL_BRONZE = "medal-bronze", 64 x 80;
    MEDAL_CROWN = "medal-crown", 64 x 80;
    MEDAL_GOLD = "medal-gold", 64 x 80;
    MEDAL_SILVER = "medal-silver", 64 x 80;
    MOON = "moon", 120 x 120;
    POP = "pop", 80 x 80;
    SIGNPOST = "signpost", 170 x 130;
    SPARKLE = "sparkle", 20 x 20;
    STAR = "star", 64 x 64;
    STAR_EMPTY = "star-empty", 64 x 64;
    SUN = "sun", 120 x 120;
}
