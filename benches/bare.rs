//! An eframe window with next to nothing in it, built as the game is. `rivals.py` measures the game against it.

fn main() -> eframe::Result {
    let viewport = egui::ViewportBuilder::default().with_inner_size([960.0, 680.0]);
    let options = eframe::NativeOptions {
        viewport,
        dithering: false,
        ..Default::default()
    };
    eframe::run_ui_native("Bare", options, |ui, _| {
        ui.painter()
            .rect_filled(ui.max_rect().shrink(200.0), 16.0, egui::Color32::WHITE);
    })
}
