#include "ui/threeman/pages/setup_page.h"

#include "formats/names.h"
#include "play/rule_text.h"
#include "ui/common/preferences.h"
#include "ui/threeman/dialogs/goal_picker.h"
#include "ui/threeman/known_names.h"
#include "ui/threeman/pages/name_list.h"
#include "ui/threeman/rules/rule_editor.h"
#include "ui/threeman/table/table_view.h"

#include <QApplication>
#include <QComboBox>
#include <QScrollArea>
#include <QTimer>

namespace tablemate::ui {

using namespace threeman;

SetupPage::SetupPage(Preferences& preferences, bool hasGame)
    : preferences_(preferences), names_(new NameList), error_(makeParagraph({}, Tone::Danger)),
      rules_(makeChoice(tr("Rules"), "ruleSet", {})), goal_(new GoalPicker),
      start_(accented(makeButton({}, "start", this, &SetupPage::start))), table_(new TableView) {
    setObjectName("setupPage"_L1);
    error_->setObjectName("setupError"_L1);
    start_->setMinimumHeight(42);
    start_->setFont(uiFont(16, QFont::Bold));
    table_->setEnabled(false);
    QScrollArea* scroller = scrolling(names_, tr("Players"));
    scroller->setFocusPolicy(Qt::NoFocus);
    QPushButton* editRules = makeButton(tr("Edit…"), "editRules", this, [this] {
        RuleEditor::openFor(this, *chosenRules(), static_cast<int>(names_->names().size()), preferences_,
                            [this](const RuleSetPtr& rules) { listRuleSets(rules); });
    });
    auto* options = new QGridLayout;
    options->addWidget(makeLabel(tr("Rules")), 0, 0);
    options->addLayout(row({{rules_, 1}, editRules}), 0, 1);
    options->addWidget(makeLabel(tr("Ends")), 1, 0);
    options->addWidget(goal_, 1, 1);
    options->setColumnStretch(1, 1);
    QBoxLayout* buttons = row({{start_, 1}});
    if (hasGame) {
        QPushButton* back = makeButton(tr("Back to game"), "leave", this, &SetupPage::leaveRequested);
        back->setMinimumHeight(42);
        buttons->addWidget(back);
    }
    auto* form =
        new Card(column({makeHeading(tr("Who is playing?"), 26),
                         makeParagraph(tr("Type the names in seat order, going round to the right. Enter moves on.")),
                         {scroller, 1},
                         error_,
                         options,
                         buttons},
                        10),
                 18);
    form->setMinimumWidth(400);
    setLayout(row({{form, 1}, {column({{table_, 1}, makeKnownNames()}, kGap), 2}}, 18));
    listRuleSets(nullptr);
    refresh();

    connect(names_, &NameList::changed, this, &SetupPage::refresh);
    connect(names_, &NameList::finished, this, &SetupPage::start);
    connect(rules_, &QComboBox::currentIndexChanged, this, &SetupPage::refresh);
    connect(qApp, &QApplication::focusChanged, this, [this, scroller](QWidget*, QWidget* focused) {
        if (names_->isAncestorOf(focused))
            QTimer::singleShot(0, focused, [scroller, focused] { scroller->ensureWidgetVisible(focused); });
    });
}

QLayout* SetupPage::makeKnownNames() {
    constexpr int kColumns = 6;
    auto* grid = new QGridLayout;
    for (const QString& name : knownNames(preferences_).mid(0, qsizetype{2} * kColumns)) {
        QPushButton* button = makeButton(withoutMnemonic(fontMetrics().elidedText(name, Qt::ElideRight, 72)),
                                         "knownName", this, [this, name] { names_->seat(name); });
        button->setAccessibleName(name);
        button->setToolTip(plainToolTip(name));
        button->setMinimumWidth(40);
        grid->addWidget(button, grid->count() / kColumns, grid->count() % kColumns);
        known_ << button;
    }
    auto* caption = new FitLabel("caption", 0.55, QFont::Normal);
    caption->setText(
        known_.isEmpty()
            ? tr("Roll real dice and type what they show. Tablemate keeps the score, and fewest points wins.")
            : tr("Played before. Click a name to seat them:"));
    caption->setFixedHeight(28);
    setTone(*caption, Tone::Muted);
    return column({caption, grid});
}

void SetupPage::showEvent(QShowEvent*) {
    names_->focusFirstBlank();
}

void SetupPage::listRuleSets(const RuleSetPtr& custom) {
    const QSignalBlocker quiet(rules_);
    ruleSets_ = availableRuleSets(RuleLibrary(preferences_.ruleSetsFile()));
    const std::string last = preferences_.value("threeman/rules").toString().toStdString();
    const auto isWanted = [&](const RuleSetPtr& set) { return custom ? *set == *custom : set->name == last; };
    if (custom && std::ranges::none_of(ruleSets_, isWanted))
        ruleSets_.push_back(custom);
    rules_->clear();
    for (const RuleSetPtr& set : ruleSets_) {
        rules_->addItem(RuleText::name(set->name));
        if (isWanted(set))
            rules_->setCurrentIndex(rules_->count() - 1);
    }
}

const RuleSetPtr& SetupPage::chosenRules() const {
    return ruleSets_.at(static_cast<std::size_t>(rules_->currentIndex()));
}

std::optional<Setup> SetupPage::setup() {
    try {
        Setup chosen{seatPeople(names_->names()), chosenRules(), goal_->goal()};
        error_->hide();
        return chosen;
    } catch (const InputError& error) {
        error_->setText(error.message());
        error_->show();
        return std::nullopt;
    }
}

void SetupPage::refresh() {
    const QStringList typed = names_->names();
    start_->setText(tr("Start with %n player(s)", nullptr, static_cast<int>(typed.size())));
    for (QPushButton* button : std::as_const(known_))
        button->setEnabled(!typed.contains(button->accessibleName()));
    const std::optional<Setup> chosen = setup();
    start_->setEnabled(chosen.has_value());
    if (chosen)
        table_->showState(initialState(*chosen));
}

void SetupPage::start() {
    if (const std::optional<Setup> chosen = setup()) {
        rememberNames(preferences_, names_->names());
        preferences_.set("threeman/rules", toText(chosen->rules->name));
        Q_EMIT startRequested(*chosen);
    }
}

} // namespace tablemate::ui
