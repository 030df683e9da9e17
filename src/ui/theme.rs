//! Every colour and size, the fonts, and how the window scales.

use std::sync::Arc;

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Id, Stroke,
    Vec2, vec2,
};

use crate::play::{Look, Theme};

pub const DEFAULT_WINDOW: Vec2 = vec2(960.0, 680.0);
pub const SMALLEST_WINDOW: Vec2 = vec2(480.0, 560.0);
/// Below this width, things stack that would otherwise stand side by side.
pub const NARROW: f32 = 700.0;
/// The widest that a page of text and forms gets.
pub const PAGE: f32 = 900.0;

pub const GAP: f32 = 10.0;
pub const PADDING: f32 = 16.0;
pub const CONTROL: f32 = 36.0;
pub const ROW: f32 = 36.0;
pub const CORNER: f32 = 10.0;
pub const CARD_CORNER: f32 = 16.0;

pub const TINY: f32 = 9.0;
pub const SMALL: f32 = 13.0;
pub const MINOR: f32 = 14.0;
pub const BODY: f32 = 15.0;
pub const LEAD: f32 = 18.0;
pub const TITLE: f32 = 22.0;
pub const FIGURE: f32 = 32.0;
pub const DISPLAY: f32 = 38.0;

/// How long an animation takes, and how long the three stars take together.
pub const MOTION_SECONDS: f32 = 0.28;
pub const STAR_SECONDS: f32 = 1.3;

#[derive(Clone, Copy)]
pub struct Palette {
    pub background: Color32,
    pub surface: Color32,
    pub line: Color32,
    pub edge: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub spent: Color32,
    pub warning: Color32,
    pub sky: Color32,
    pub cloud: Color32,
    pub hill: Color32,
    /// The Voyage's landscapes: the sky above and below, and the land far and near.
    pub lands: [[Color32; 4]; 5],
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const fn lands(hex: [[u32; 4]; 5]) -> [[Color32; 4]; 5] {
    let mut colours = [[Color32::BLACK; 4]; 5];
    let mut at = 0;
    while at < 20 {
        colours[at / 4][at % 4] = rgb(hex[at / 4][at % 4]);
        at += 1;
    }
    colours
}

const LIGHT: Palette = Palette {
    background: rgb(0xF6F3EC),
    surface: rgb(0xFFFFFF),
    line: rgb(0xD9D4C7),
    edge: rgb(0x858A96),
    text: rgb(0x1F2430),
    muted: rgb(0x565D6B),
    accent: rgb(0x0E6E66),
    on_accent: rgb(0xFFFFFF),
    spent: rgb(0xE6E2D8),
    warning: rgb(0xAB3622),
    sky: rgb(0xDDEEF3),
    cloud: rgb(0xFFFFFF),
    hill: rgb(0xBFDFC4),
    lands: lands([
        [0xD3EBF5, 0xF1F8EC, 0xBFE0B4, 0x9CCF93],
        [0xCDE8F7, 0xFDF6E3, 0xA5D8E6, 0xF3DFAE],
        [0xFADCC8, 0xFDEFD9, 0xD5BBD3, 0xB9A5C8],
        [0xFDE7C0, 0xFFF5DC, 0xF3CF97, 0xE9B877],
        [0xDDDDF7, 0xF5E4F0, 0xBFC2E6, 0xA3A9D8],
    ]),
};

const DARK: Palette = Palette {
    background: rgb(0x14171F),
    surface: rgb(0x202634),
    line: rgb(0x343C4F),
    edge: rgb(0x727C94),
    text: rgb(0xECEFF4),
    muted: rgb(0xA9B1C0),
    accent: rgb(0x3DD6C2),
    on_accent: rgb(0x0B1F1D),
    spent: rgb(0x1A1E29),
    warning: rgb(0xFF927D),
    sky: rgb(0x1B2A3A),
    cloud: rgb(0x273A4F),
    hill: rgb(0x1E4043),
    lands: lands([
        [0x1B2A3A, 0x1F3640, 0x1E4043, 0x27513F],
        [0x16283F, 0x23384A, 0x1C4763, 0x4A4636],
        [0x30233A, 0x422C3B, 0x42355A, 0x2B2545],
        [0x33262B, 0x443225, 0x5A4028, 0x6A4A2A],
        [0x0E1230, 0x252050, 0x242858, 0x171A3E],
    ]),
};

const LIGHT_CONTRAST: Palette = Palette {
    background: Color32::WHITE,
    line: Color32::BLACK,
    edge: Color32::BLACK,
    text: Color32::BLACK,
    muted: rgb(0x22252B),
    accent: rgb(0x00463F),
    spent: rgb(0xE4E4E4),
    warning: rgb(0x8A1400),
    sky: rgb(0xE9F4F8),
    ..LIGHT
};

const DARK_CONTRAST: Palette = Palette {
    background: Color32::BLACK,
    surface: Color32::BLACK,
    line: Color32::WHITE,
    edge: Color32::WHITE,
    text: Color32::WHITE,
    muted: rgb(0xE2E6EC),
    accent: rgb(0xFFE14D),
    on_accent: Color32::BLACK,
    spent: rgb(0x222222),
    warning: rgb(0xFFB0A0),
    sky: rgb(0x0B1620),
    ..DARK
};

pub const BALLOONS: [Color32; 6] = [
    rgb(0xE4572E),
    rgb(0x2A9D8F),
    rgb(0xF3A712),
    rgb(0x4C7BD9),
    rgb(0xB565A7),
    rgb(0x76B041),
];
pub const SHINE: Color32 = Color32::from_rgba_premultiplied(110, 110, 110, 110);
/// What a picture stands on in a dark theme.
pub const PICTURE_GROUND: Color32 = rgb(0xEEF1F5);
pub const GOLD: Color32 = rgb(0xF3A712);
pub const GOLD_EDGE: Color32 = rgb(0xB07400);
pub const SUN: Color32 = Color32::from_rgba_premultiplied(200, 170, 90, 200);
pub const BASKET: Color32 = rgb(0xB07A45);
pub const BASKET_RIM: Color32 = rgb(0x8A5A2B);
pub const FUR: Color32 = rgb(0xF6D7A7);
pub const FACE: Color32 = rgb(0x3A2A1A);

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size.round())
}

/// The game has no fixed-width text, so that family's slot holds the bold face.
pub fn bold(size: f32) -> FontId {
    FontId::monospace(size.round())
}

pub fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for (family, name, file) in [
        (FontFamily::Proportional, "regular", notosans::REGULAR_TTF),
        (FontFamily::Monospace, "bold", notosans::BOLD_TTF),
    ] {
        fonts
            .font_data
            .insert(name.into(), Arc::new(FontData::from_static(file)));
        fonts.families.insert(family, vec![name.into()]);
    }
    fonts
}

pub fn palette(ctx: &Context) -> Palette {
    ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or(LIGHT)
}

/// Makes egui's own widgets, and [`palette`], follow the settings. Gives true if that changed them.
pub fn apply(ctx: &Context, look: &Look) -> bool {
    let dark = match look.theme {
        Theme::System => ctx.system_theme() == Some(egui::Theme::Dark),
        Theme::Light => false,
        Theme::Dark => true,
    };
    let state = (dark, look.high_contrast, look.reduced_motion);
    if ctx.data(|data| data.get_temp(Id::NULL)) == Some(state) {
        return false;
    }
    let colours = match (dark, look.high_contrast) {
        (false, false) => LIGHT,
        (true, false) => DARK,
        (false, true) => LIGHT_CONTRAST,
        (true, true) => DARK_CONTRAST,
    };
    ctx.data_mut(|data| {
        data.insert_temp(Id::NULL, state);
        data.insert_temp(Id::NULL, colours);
    });
    ctx.all_styles_mut(|style| restyle(style, dark, &colours, look.reduced_motion));
    true
}

fn restyle(style: &mut egui::Style, dark: bool, colours: &Palette, reduced_motion: bool) {
    for font in style.text_styles.values_mut() {
        *font = regular(BODY);
    }
    style.spacing.item_spacing = Vec2::splat(GAP);
    style.spacing.interact_size.y = CONTROL;
    style.spacing.scroll = egui::style::ScrollStyle::thin();
    style.spacing.scroll.floating_allocated_width = 0.0;
    style.spacing.scroll.floating_width = 5.0;
    style.interaction.selectable_labels = false;
    style.animation_time = if reduced_motion {
        0.0
    } else {
        MOTION_SECONDS / 2.0
    };
    style.scroll_animation = egui::style::ScrollAnimation::none();
    let visuals = &mut style.visuals;
    *visuals = if dark {
        egui::Visuals::dark()
    } else {
        egui::Visuals::light()
    };
    visuals.override_text_color = Some(colours.text);
    visuals.weak_text_color = Some(colours.muted);
    visuals.panel_fill = colours.background;
    visuals.window_fill = colours.surface;
    visuals.extreme_bg_color = colours.spent;
    visuals.text_edit_bg_color = Some(colours.surface);
    visuals.window_stroke = Stroke::new(1.0, colours.line);
    visuals.window_corner_radius = CARD_CORNER.into();
    visuals.menu_corner_radius = CORNER.into();
    visuals.selection.bg_fill = colours.accent.gamma_multiply(0.25);
    visuals.selection.stroke = Stroke::new(2.0, colours.text);
    visuals.text_cursor.stroke.color = colours.accent;
    // A blinking cursor would keep the window repainting at rest.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for state in [
        &mut widgets.inactive,
        &mut widgets.hovered,
        &mut widgets.active,
    ] {
        state.corner_radius = CornerRadius::from(CORNER);
        state.bg_stroke = Stroke::new(1.0, colours.edge);
        state.bg_fill = colours.edge;
        state.fg_stroke.color = colours.edge;
        state.expansion = 0.0;
    }
}

/// How much to magnify everything in a window of this size. A large window scales up by itself, and
/// gives that back to large text for as long as a whole round would not fit.
pub fn zoom(window: Vec2, text_size: u16) -> f32 {
    let text = f32::from(text_size.clamp(100, 200)) / 100.0;
    let grown = (window / DEFAULT_WINDOW).min_elem().max(1.0);
    let zoom = (grown * text)
        .min((window / SMALLEST_WINDOW).min_elem())
        .max(text);
    // In steps, so that dragging the window's edge does not redraw the fonts at every pixel.
    (zoom * 20.0 + 0.01).floor() / 20.0
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The WCAG 2 ratio.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let luminance = |colour: Color32| {
            let linear = egui::Rgba::from(colour);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        };
        luminance(a).max(luminance(b)) / luminance(a).min(luminance(b))
    }

    #[test]
    fn text_and_edges_stand_out_in_every_theme() {
        assert!((contrast(Color32::WHITE, rgb(0x767676)) - 4.54).abs() < 0.01);
        for (theme, (p, least)) in [
            (LIGHT, 4.5),
            (DARK, 4.5),
            (LIGHT_CONTRAST, 7.0),
            (DARK_CONTRAST, 7.0),
        ]
        .into_iter()
        .enumerate()
        {
            let inks = [p.text, p.muted, p.accent, p.warning].into_iter();
            let on_papers =
                inks.flat_map(|ink| [p.background, p.surface, p.sky].map(|paper| (ink, paper)));
            let others = [
                (p.on_accent, p.accent),
                (p.on_accent, p.warning),
                (p.muted, p.spent),
                (p.text, p.spent),
            ];
            let skies = p
                .lands
                .into_iter()
                .flat_map(|[above, below, ..]| [above, below]);
            let in_flight =
                skies.flat_map(|sky| [p.text, p.accent, p.warning].map(|ink| (ink, sky)));
            for (ink, paper) in on_papers
                .chain(others)
                .chain(in_flight.filter(|_| least < 7.0))
            {
                assert!(
                    contrast(ink, paper) >= least,
                    "theme {theme}: {ink:?} on {paper:?}"
                );
            }
            assert!(
                contrast(p.edge, p.background).min(contrast(p.edge, p.surface)) >= 3.0,
                "theme {theme}"
            );
        }
    }

    #[test]
    fn the_chosen_text_size_is_never_reduced() {
        assert_eq!(zoom(SMALLEST_WINDOW, 100), 1.0);
        assert_eq!(zoom(SMALLEST_WINDOW, 200), 2.0);
        assert_eq!(zoom(vec2(1920.0, 1080.0), 100), 1.55);
        assert_eq!(zoom(vec2(1920.0, 1080.0), 125), 1.9);
    }
}
