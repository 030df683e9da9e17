//! What the actions of the list editor do.

use egui::Context;

use super::App;
use crate::lists::{self, Change, Format};
use crate::play::{DraftCommand, Input};
use crate::ui::action::Action;
use crate::ui::forms::{Banner, Editor, Tab};

impl App {
    pub(super) fn edit(&mut self, ctx: &Context, editor: Editor) {
        self.forms.editor = Some(editor);
        self.forms.dialog = None;
        self.show(ctx, Tab::Lists);
    }

    pub(super) fn new_list(&mut self, ctx: &Context, input: Input) {
        let is_pasted = matches!(&input, Input::Text(text) if !text.is_empty());
        self.edit(ctx, Editor::new(input));
        if is_pasted {
            self.keep_text(ctx);
        }
    }

    pub(super) fn edit_list(&mut self, ctx: &Context, id: &str) {
        let list = self.session.pack(id);
        let Some(list) = self.report(list) else {
            return;
        };
        let text = lists::editable(&list, self.session.profiles().own_languages());
        let stored = self.session.view().library.list(id);
        let editor = Editor {
            edited: stored.map(|list| list.edition.clone()),
            name: Some(list.name.clone()),
            ..Editor::new(Input::Text(text))
        };
        self.edit(ctx, editor);
    }

    /// As text to send, which pastes back whole.
    pub(super) fn copy_list(&mut self, ctx: &Context, id: &str) {
        self.forms.dialog = None;
        let list = self.session.pack(id);
        if let Some(list) = self.report(list) {
            let text = lists::export(&list.name, &list.alphabet, &list.entries, Format::Note);
            self.act(ctx, Action::Copy(text));
        }
    }

    pub(super) fn change_row(&mut self, ctx: &Context, change: Change) {
        match self.command(ctx, DraftCommand::Change(change)) {
            Err(problem) => self.refuse(&problem),
            Ok(()) if self.forms.dialog.is_none() => self.keep_text(ctx),
            Ok(()) => {}
        }
    }

    pub(super) fn close_editor(&mut self, ctx: &Context) {
        self.forms.editor = None;
        self.keep_text(ctx);
        self.send(ctx, DraftCommand::Cancel);
    }

    pub(super) fn keep_text(&mut self, ctx: &Context) {
        let unsaved = self.forms.editor.as_ref().and_then(Editor::unsaved);
        self.send(ctx, DraftCommand::Keep(unsaved));
    }

    /// Opens the editor on the text that was in it when the game last ended, if there was any.
    pub(super) fn bring_back_text(&mut self, ctx: &Context) {
        let unsaved = self.session.unsaved_list();
        if let Some(editor) = self.report(unsaved).flatten().map(Editor::from) {
            self.send(ctx, editor.read());
            self.forms.editor = Some(editor);
            self.banner = Some(Banner::news(t!("unsaved-list")));
        }
    }
}
