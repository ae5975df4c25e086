#include "ui/majan/play/play_page.h"

#include "engine/formats/majan/ma_jan_settings.h"
#include "ui/majan/play/alone_mode.h"
#include "ui/majan/play/match_mode.h"

#include <QStackedWidget>
#include <QTabBar>

namespace tablemate::ui {

PlayPage::PlayPage(Settings& settings, majan::Options options, QAction* undo)
    : MaJanPage(tr("Play")), settings_(settings), options_(options), undo_(undo),
      switch_(makeTabBar(tr("Match or alone"), "playModes", {tr("Match"), tr("Alone")}, TextRole::Body)),
      controls_(row({switch_})), stack_(new QStackedWidget) {
    setLayout(column({controls_, {stack_, 1}}, 6));
    switch_->setCurrentIndex(settings.get(setting::kPlaysAlone) ? Alone : Match);
    connect(switch_, &QTabBar::currentChanged, this, &PlayPage::showChoice);
    showChoice();
}

PlayMode& PlayPage::mode(Choice choice) {
    PlayMode*& made = modes_.at(choice);
    if (made != nullptr)
        return *made;
    if (choice == Match)
        made = new MatchMode(settings_, options_);
    else
        made = new AloneMode(settings_, options_, undo_);
    controls_->addWidget(made->controls(), 1);
    stack_->addWidget(made);
    connect(made, &GameTab::undoStateChanged, this, &GameTab::undoStateChanged);
    connect(made, &MaJanPage::exploreRequested, this, &MaJanPage::exploreRequested);
    return *made;
}

void PlayPage::showChoice() {
    PlayMode& chosen = mode(static_cast<Choice>(switch_->currentIndex()));
    settings_.set(setting::kPlaysAlone, switch_->currentIndex() == Alone);
    for (const PlayMode* made : modes_)
        if (made != nullptr)
            made->controls()->setVisible(made == &chosen);
    stack_->setCurrentWidget(&chosen);
    if (isVisible() && !switch_->hasFocus())
        chosen.setFocus();
    Q_EMIT undoStateChanged();
}

GameTab& PlayPage::pageInFront() {
    return *static_cast<PlayMode*>(stack_->currentWidget());
}

void PlayPage::startAnew() {
    mode(static_cast<Choice>(switch_->currentIndex())).startAnew();
}

void PlayPage::playFrom(const majan::Position& position) {
    if (position.hand.size() == 0)
        return;
    static_cast<AloneMode&>(mode(Alone)).playFrom(position);
    switch_->setCurrentIndex(Alone);
}

void PlayPage::setOptions(majan::Options options) {
    options_ = options;
    for (PlayMode* made : modes_)
        if (made != nullptr)
            made->setOptions(options);
}

} // namespace tablemate::ui
