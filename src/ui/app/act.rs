//! What each action of a screen or a key does.

use std::path::PathBuf;

use egui::{Context, ViewportCommand};

use crate::game::{Guess, Word};
use crate::i18n::problems;
use crate::play::{Access, ClassCommand, Problem, ReportCommand, Span};
use crate::play::{Command, HistoryCommand, Input, ListCommand};
use crate::play::{ProfileCommand, RoundCommand, SlotCommand};
use crate::sound::Effect;
use crate::ui::action::Action;
use crate::ui::forms::{Ask, Banner, Dialog, Editor, Forms, Section, Tab, Unsaved};
use crate::ui::speech::Detail;
use crate::ui::word_entry::{WordEntry, WordKey};
use crate::ui::{errands, guard, screens, speech};

use super::App;

/// The stored value that holds the text in the list editor.
const UNSAVED: &str = "unsaved list";

impl App {
    pub(super) fn act(&mut self, ctx: &Context, action: Action) {
        ctx.request_repaint();
        if !matches!(
            action,
            Action::Do(Command::History(
                HistoryCommand::TurnTo(_) | HistoryCommand::ShowAlbum(_)
            ))
        ) {
            self.problem = None;
            self.banner.take_if(|banner| !banner.lasting);
        }
        match guard::access(&action, &self.session.view()) {
            Access::Open => {}
            Access::AfterPin => return self.ask_for_pin(ctx, action),
            Access::Never => return self.banner = Some(Banner::warning(t!("pin-ask"))),
        }
        match action {
            Action::Submit(
                command @ Command::Class(ClassCommand::Unlock(_) | ClassCommand::SetPin(_)),
            ) => {
                self.submit(ctx, command);
                match &mut self.forms.dialog {
                    Some(Dialog::Unlock(typed)) => typed.clear(),
                    Some(_) => {}
                    None => self.do_what_waited(ctx),
                }
            }
            Action::Submit(command @ Command::Class(ClassCommand::Add { .. })) => {
                self.submit(ctx, command);
                self.name_the_teacher(ctx);
            }
            Action::Submit(command @ Command::Profile(ProfileCommand::AddChild(_))) => {
                self.submit(ctx, command);
                if self.forms.dialog.is_none() {
                    self.show(ctx, Tab::Play);
                }
            }
            Action::Section(section) => self.forms.section = section,
            Action::Report(list) => {
                self.show(ctx, Tab::Record);
                self.forms.section = Section::Class;
                self.send(ctx, ReportCommand(list, Span::Always));
            }
            Action::Who(open) => {
                self.send(ctx, RoundCommand::Pause(true));
                self.send(ctx, ClassCommand::Lock);
                self.forms.who = open;
            }
            Action::PlayAs(id) => {
                self.send(ctx, ProfileCommand::Switch(id));
                self.send(ctx, SlotCommand::Work);
                self.forms = Forms {
                    editor: self.forms.editor.take(),
                    ..Forms::default()
                };
                self.show(ctx, Tab::of(self.session.view().slot));
            }
            Action::CopyList(id) => {
                let (library, store) = self.session.library();
                let text = library.note(&id, store);
                self.forms.dialog = None;
                if let Some(text) = self.report(text) {
                    self.act(ctx, Action::Copy(text));
                }
            }
            Action::Do(Command::Profile(ProfileCommand::SetLook(look))) => {
                let before = self.session.profiles().look();
                if before.muted != look.muted && self.forms.tab != Tab::Settings {
                    self.banner = Some(Banner::news(if look.muted {
                        t!("sound-is-off")
                    } else {
                        t!("sound-is-on")
                    }));
                }
                if (before.muted, before.volume) != (look.muted, look.volume) {
                    self.effects.play(Effect::Hit, &look);
                }
                self.send(ctx, ProfileCommand::SetLook(look));
            }
            Action::Do(Command::Round(command)) => {
                let round = self.session.view().round;
                if let Some(reply) = round.and_then(|round| speech::unchanged_by(&command, &round))
                {
                    self.announcer.say(reply);
                }
                self.send(ctx, command);
            }
            Action::Do(command) => self.send(ctx, command),
            Action::Review => self.forms.review_turned = !self.forms.review_turned,
            Action::Submit(command) => self.submit(ctx, command),
            Action::Letter(typed) => match (&mut self.forms.word, self.session.view().round) {
                (_, Some(round)) if round.is_spelling() => {
                    self.forms.spelled.extend(
                        (self.forms.spelled.chars().count() < Word::MAX_CHARS).then_some(typed),
                    );
                }
                (Some(word), Some(round)) => word.push(typed, &round.board),
                _ => self.send(ctx, RoundCommand::Guess(Guess::Letter(typed))),
            },
            Action::Word(key) => self.word_key(ctx, key),
            Action::Show(Tab::Play)
                if self.session.view().work.is_some_and(|work| work.left > 0)
                    && self.session.profiles().class.is_locked() =>
            {
                self.forms.who = false;
                self.send(ctx, SlotCommand::Work);
            }
            Action::Show(tab) => self.show(ctx, tab),
            Action::Open(dialog) => {
                self.send(ctx, RoundCommand::Pause(true));
                self.forms.dialog = Some(dialog);
            }
            Action::CloseDialog => (self.forms.dialog, self.guarded) = (None, None),
            Action::CloseForm if self.forms.tab == Tab::Lists => {
                self.forms.editor = None;
                self.keep_text();
                self.send(ctx, ListCommand::CancelRead);
            }
            Action::CloseForm => self.forms.setup = None,
            Action::SetUp(setup) => {
                self.show(ctx, Tab::Modes);
                self.forms.setup = Some(*setup);
            }
            Action::NewList(input) => {
                let pasted = matches!(&input, Input::Text(text) if !text.is_empty());
                self.edit(ctx, Editor::new(input));
                if pasted {
                    self.keep_text();
                }
            }
            Action::EditList(id) => {
                let languages = self.session.profiles().own_languages();
                let (library, store) = self.session.library();
                let text = library.text(&id, store, languages);
                let (edited, name) = library
                    .list(&id)
                    .map(|list| (list.edition.clone(), list.name.clone()))
                    .unzip();
                if let Some(text) = self.report(text) {
                    self.edit(
                        ctx,
                        Editor {
                            edited,
                            name,
                            ..Editor::new(Input::Text(text))
                        },
                    );
                }
            }
            Action::KeepText => self.keep_text(),
            Action::Change(change) => match (
                self.command(ctx, ListCommand::Change(change.clone())),
                &mut self.forms.editor,
            ) {
                (Err(problem), _) => self.refuse(&problem),
                (Ok(()), editor) => {
                    for editor in editor.iter_mut() {
                        editor.note(change.clone());
                    }
                    self.keep_text();
                }
            },
            Action::Ask(ask) => {
                self.forms.dialog = self.chooser.ask(ctx, ask, self.session.view().library)
            }
            Action::Picked(ask, path) => self.picked(ctx, ask, path),
            Action::Copy(text) => {
                ctx.copy_text(text);
                self.banner = Some(Banner::news(t!("copied")));
            }
            Action::Dismiss => self.banner = None,
            Action::Repeat => self.repeat(),
            Action::FullScreen(on) => ctx.send_viewport_cmd(ViewportCommand::Fullscreen(on)),
            Action::Quit => self.quit(ctx),
        }
    }

    /// Holds an action back until the teacher has given the PIN, or chosen one.
    fn ask_for_pin(&mut self, ctx: &Context, action: Action) {
        self.guarded = Some((action, self.forms.dialog.take()));
        let dialog = if self.session.profiles().class.has_pin() {
            Dialog::Unlock(String::new())
        } else {
            Dialog::NewPin(Default::default())
        };
        self.act(ctx, Action::Open(dialog));
    }

    fn do_what_waited(&mut self, ctx: &Context) {
        if let Some((action, dialog)) = self.guarded.take() {
            self.forms.dialog = dialog;
            self.act(ctx, action);
        }
    }

    /// Tells a screen reader where the player is.
    fn repeat(&mut self) {
        let view = self.session.view();
        let mut parts = Vec::new();
        if let Some(dialog) = &self.forms.dialog {
            parts.push(screens::title(dialog, &view));
        } else if let Some(round) = self.forms.round(&view) {
            parts.push(speech::sentences(round, Detail::Everything));
            parts.extend(speech::typed(
                round,
                self.forms.word.as_ref(),
                &self.forms.spelled,
            ));
        } else {
            parts.push(screens::name(&self.forms));
            parts.extend(screens::player(&view, &self.forms));
        }
        self.announcer.say(speech::join(parts));
    }

    fn submit(&mut self, ctx: &Context, command: impl Into<Command>) {
        let from = self.forms.tab;
        match self.command(ctx, command) {
            Ok(()) if self.forms.dialog.is_some() => self.forms.dialog = None,
            Ok(()) if from == Tab::Lists => {
                self.forms.editor = None;
                self.keep_text();
            }
            Ok(()) => self.forms.setup = None,
            Err(problem) => self.refuse(&problem),
        }
    }

    /// Shows why a form was not accepted, and says so even if the reason is the same as last time.
    fn refuse(&mut self, problem: &Problem) {
        let why = problems::problem(problem);
        self.announcer.say(why.clone());
        self.problem = Some(why);
    }

    /// A teacher who still has the name that a new data folder starts with is called "Teacher".
    fn name_the_teacher(&mut self, ctx: &Context) {
        let profiles = self.session.profiles();
        let id = profiles.current().id;
        let unnamed = profiles.current().name == t!("player-n", n = 1);
        // It is refused if a pupil has that name, and then the old one stays.
        if unnamed && profiles.class.teacher == Some(id) {
            self.command(ctx, ProfileCommand::Rename(id, t!("teacher")))
                .unwrap_or_default();
        }
    }

    fn word_key(&mut self, ctx: &Context, key: WordKey) {
        let Some(round) = self.session.view().round else {
            return;
        };
        match (key, &mut self.forms.word) {
            (WordKey::Erase, _) if round.is_spelling() => _ = self.forms.spelled.pop(),
            (WordKey::Submit, _) if round.is_spelling() => {
                self.send(ctx, RoundCommand::Spell(self.forms.spelled.clone()))
            }
            (WordKey::Open, None) if round.is_spelling() => {}
            (WordKey::Open, None) if round.takes_guesses() => {
                self.forms.word = Some(WordEntry::default())
            }
            (WordKey::Erase, Some(word)) => word.erase(&round.board),
            (WordKey::Submit, Some(word)) => {
                let guess = word.guess(&round.board);
                self.send(ctx, RoundCommand::Guess(guess));
            }
            _ => self.forms.word = None,
        }
        if matches!(key, WordKey::Open | WordKey::Cancel) {
            self.go_home = true;
            self.announcer.detail = Detail::Arrival;
        }
        let typed = self
            .session
            .view()
            .round
            .filter(|_| key == WordKey::Erase)
            .and_then(|round| speech::typed(&round, self.forms.word.as_ref(), &self.forms.spelled));
        if let Some(typed) = typed {
            self.announcer.say(typed);
        }
    }

    fn show(&mut self, ctx: &Context, tab: Tab) {
        self.go_home = true;
        self.forms.tab = tab;
        self.forms.word = None;
        self.forms.who = false;
        match tab.slot() {
            Some(slot) => self.send(ctx, SlotCommand::Go(slot)),
            None => self.send(ctx, RoundCommand::Pause(true)),
        }
        if tab == Tab::Lists && self.forms.editor.is_none() {
            let unsaved = self.session.store().app_value::<Option<Unsaved>>(UNSAVED);
            if let Some(editor) = self
                .report(unsaved.map_err(Into::into))
                .flatten()
                .flatten()
                .map(Editor::from)
            {
                self.send(ctx, editor.read());
                self.forms.editor = Some(editor);
                self.banner = Some(Banner::news(t!("unsaved-list")));
            }
        }
        if tab == Tab::Record {
            // A teacher who does not play comes for the class.
            let view = self.session.view();
            if view.profiles.class.teacher == Some(view.profiles.current().id)
                && view.totals.is_some_and(|totals| totals.rounds.is_empty())
            {
                self.forms.section = Section::Class;
            }
            self.send(ctx, HistoryCommand::Open(self.filter));
            let view = self.session.view();
            let may_ask = view.profiles.teaching() == Access::Open && view.asking.is_none();
            if let Some(asked) = view.reports.asked.clone()
                && may_ask
                && view.library.list(&asked.0).is_some()
            {
                self.send(ctx, asked);
            }
        }
    }

    fn edit(&mut self, ctx: &Context, editor: Editor) {
        self.send(ctx, editor.read());
        self.forms.editor = Some(editor);
        self.forms.dialog = None;
        self.show(ctx, Tab::Lists);
    }

    fn keep_text(&mut self) {
        let stored = self.session.store().set_app_value(
            UNSAVED,
            self.forms.editor.as_ref().and_then(Editor::unsaved),
        );
        self.report(stored.map_err(Into::into));
    }

    fn picked(&mut self, ctx: &Context, ask: Ask, path: PathBuf) {
        let command = match ask {
            Ask::OpenList => return self.edit(ctx, Editor::new(Input::File(path))),
            Ask::Restore => return self.forms.dialog = Some(Dialog::restore(path)),
            ask => errands::command(&mut self.session, ask, path),
        };
        match (command, self.forms.dialog.is_some()) {
            (Ok(Some(command)), true) => self.submit(ctx, command),
            (Err(problem), true) => self.refuse(&problem),
            (command, _) => {
                if let Some(command) = self.report(command).flatten() {
                    self.send(ctx, command);
                }
            }
        }
    }
}
