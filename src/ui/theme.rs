//! The colours and sizes that screens share, the fonts, and how the window scales.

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
/// The widest that a page gets.
pub const PAGE: f32 = 1160.0;

pub const GAP: f32 = 10.0;
pub const PADDING: f32 = 16.0;
pub const CONTROL: f32 = 36.0;
pub const ROW: f32 = 36.0;
pub const CORNER: f32 = 10.0;
pub const CARD_CORNER: f32 = 18.0;

pub const TINY: f32 = 9.0;
pub const SMALL: f32 = 13.0;
pub const MINOR: f32 = 14.0;
pub const BODY: f32 = 15.0;
pub const LEAD: f32 = 18.0;
pub const TITLE: f32 = 22.0;
pub const FIGURE: f32 = 32.0;
pub const DISPLAY: f32 = 52.0;

/// How long egui's own widgets take to fade in.
const FADE_SECONDS: f32 = 0.14;

#[derive(Clone, Copy)]
pub struct Palette {
    pub is_dark: bool,
    pub background: Color32,
    pub surface: Color32,
    pub line: Color32,
    pub edge: Color32,
    pub text: Color32,
    pub muted: Color32,
    /// The least that can be read on `spent`.
    pub faint: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub spent: Color32,
    pub warning: Color32,
    /// The face of a key, that of a hidden tile, the mask on it, and the side of either.
    pub key: Color32,
    pub tile: Color32,
    pub mask: Color32,
    pub lip: Color32,
    /// Round whatever is raised, where its colour alone is not to be relied on.
    pub outline: Stroke,
}

pub const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub const LIGHT: Palette = Palette {
    is_dark: false,
    background: rgb(0xF6F3EC),
    surface: rgb(0xFFFFFF),
    line: rgb(0xD9D4C7),
    edge: rgb(0x858A96),
    text: rgb(0x1F2430),
    muted: rgb(0x474E5C),
    faint: rgb(0x5E6370),
    accent: rgb(0x0B645C),
    on_accent: rgb(0xFFFFFF),
    spent: rgb(0xE4E2D6),
    warning: rgb(0x9E2F1C),
    key: rgb(0xFFFFFF),
    tile: rgb(0xFFFBF0),
    mask: rgb(0x97803F),
    lip: rgb(0xCFC6A8),
    outline: Stroke::NONE,
};

pub const DARK: Palette = Palette {
    is_dark: true,
    background: rgb(0x151A33),
    surface: rgb(0x242C4F),
    line: rgb(0x3A446E),
    edge: rgb(0x7D88B0),
    text: rgb(0xF1F3FA),
    muted: rgb(0xB9C1DC),
    faint: rgb(0x7880A3),
    accent: rgb(0x4ADCC8),
    on_accent: rgb(0x0B1F1D),
    spent: rgb(0x11152A),
    warning: rgb(0xFFA08C),
    key: rgb(0x445083),
    tile: rgb(0x445083),
    mask: rgb(0xE6D9A8),
    lip: rgb(0x0B0E1F),
    outline: Stroke::NONE,
};

const LIGHT_CONTRAST: Palette = Palette {
    background: Color32::WHITE,
    line: Color32::BLACK,
    edge: Color32::BLACK,
    text: Color32::BLACK,
    muted: rgb(0x22252B),
    faint: rgb(0x22252B),
    accent: rgb(0x00463F),
    spent: rgb(0xE4E4E4),
    warning: rgb(0x8A1400),
    tile: Color32::WHITE,
    mask: Color32::BLACK,
    lip: Color32::BLACK,
    outline: Stroke {
        width: 1.5,
        color: Color32::BLACK,
    },
    ..LIGHT
};

const DARK_CONTRAST: Palette = Palette {
    is_dark: true,
    background: Color32::BLACK,
    surface: Color32::BLACK,
    line: Color32::WHITE,
    edge: Color32::WHITE,
    text: Color32::WHITE,
    muted: rgb(0xE2E6EC),
    faint: rgb(0xC2C6CC),
    accent: rgb(0xFFE14D),
    on_accent: Color32::BLACK,
    spent: rgb(0x222222),
    warning: rgb(0xFFB0A0),
    key: Color32::BLACK,
    tile: Color32::BLACK,
    mask: Color32::WHITE,
    lip: Color32::WHITE,
    outline: Stroke {
        width: 1.5,
        color: Color32::WHITE,
    },
};

/// Those of balloons, confetti and teams.
pub const BRIGHTS: [Color32; 6] = [
    rgb(0xE8553A),
    rgb(0x2AA597),
    rgb(0xF5AB1B),
    rgb(0x4C7FE0),
    rgb(0xC062AE),
    rgb(0x7AB844),
];
/// What a picture stands on, in either theme.
pub const PICTURE_GROUND: Color32 = rgb(0xE6F1F6);
pub const GOLD: Color32 = rgb(0xF3A712);

/// The side of something raised, whose face has this colour.
pub fn shade(face: Color32) -> Color32 {
    face.lerp_to_gamma(Color32::BLACK, 0.35)
}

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

/// Has `add` draw in the dark palette if `is_night`, as it must on a night sky in the light theme.
pub fn at_night<T>(ui: &mut egui::Ui, is_night: bool, add: impl FnOnce(&mut egui::Ui) -> T) -> T {
    let usual = palette(ui);
    let set = |ctx: &Context, colours: Palette| {
        ctx.data_mut(|data| _ = data.insert_temp(Id::NULL, colours))
    };
    set(
        ui,
        if is_night && !usual.is_dark {
            DARK
        } else {
            usual
        },
    );
    let value = add(ui);
    set(ui, usual);
    value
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
    ctx.all_styles_mut(|style| restyle(style, &colours, look.reduced_motion));
    true
}

fn restyle(style: &mut egui::Style, colours: &Palette, reduced_motion: bool) {
    for font in style.text_styles.values_mut() {
        *font = regular(BODY);
    }
    style.spacing.item_spacing = Vec2::splat(GAP);
    style.spacing.interact_size.y = CONTROL;
    style.spacing.scroll = egui::style::ScrollStyle::thin();
    style.spacing.scroll.floating_allocated_width = 0.0;
    style.spacing.scroll.floating_width = 5.0;
    style.interaction.selectable_labels = false;
    style.animation_time = if reduced_motion { 0.0 } else { FADE_SECONDS };
    style.scroll_animation = egui::style::ScrollAnimation::none();
    let visuals = &mut style.visuals;
    *visuals = if colours.is_dark {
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
pub(super) mod tests {
    use super::*;

    /// The WCAG 2 ratio.
    pub fn contrast(a: Color32, b: Color32) -> f32 {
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
                inks.flat_map(|ink| [p.background, p.surface].map(|paper| (ink, paper)));
            let others = [
                (p.on_accent, p.accent),
                (p.on_accent, p.warning),
                (p.muted, p.spent),
                (p.faint, p.spent),
                (p.text, p.spent),
                (p.text, p.key),
                (p.text, p.tile),
            ];
            for (ink, paper) in on_papers.chain(others) {
                assert!(
                    contrast(ink, paper) >= least,
                    "theme {theme}: {ink:?} on {paper:?}"
                );
            }
            assert!(contrast(p.mask, p.tile) >= 3.0, "theme {theme}");
            assert!(
                contrast(p.edge, p.background).min(contrast(p.edge, p.surface)) >= 3.0,
                "theme {theme}"
            );
        }
    }

    #[test]
    fn a_missed_key_is_clearly_darker_than_an_unused_one_at_night() {
        assert!(contrast(DARK.key, DARK.spent) > 2.0);
    }

    #[test]
    fn the_chosen_text_size_is_never_reduced() {
        assert_eq!(zoom(SMALLEST_WINDOW, 100), 1.0);
        assert_eq!(zoom(SMALLEST_WINDOW, 200), 2.0);
        assert_eq!(zoom(vec2(1920.0, 1080.0), 100), 1.55);
        assert_eq!(zoom(vec2(1920.0, 1080.0), 125), 1.9);
    }
}
