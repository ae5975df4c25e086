#include "ui/majan/ma_jan_tab.h"

#include "ui/common/preferences.h"
#include "ui/majan/browse/browse_page.h"
#include "ui/majan/explore/explore_page.h"
#include "ui/majan/practice/practice_page.h"

#include <QCheckBox>
#include <QStackedWidget>
#include <QTabBar>

namespace tablemate::ui {

using namespace majan;

MaJanTab::MaJanTab(Preferences& preferences)
    : preferences_(preferences), header_(new QWidget(this)), oneToNine_(new QCheckBox(tr("Tiles 1–9"))),
      sevenPairs_(new QCheckBox(tr("Seven pairs"))),
      switch_(makeTabBar(tr("Ma-Jan pages"), "maJanPages", {tr("Explore"), tr("Browse"), tr("Practise")}, 15)),
      pages_(new QStackedWidget), explore_(new ExplorePage(model_, preferences)) {
    oneToNine_->setObjectName("oneToNine"_L1);
    oneToNine_->setToolTip(tr("Leave out the 0, as a real mahjong suit does"));
    oneToNine_->setChecked(preferences.flag("majan/oneToNine"));
    sevenPairs_->setObjectName("sevenPairs"_L1);
    sevenPairs_->setToolTip(tr("Seven different pairs also make a finished hand"));
    sevenPairs_->setChecked(preferences.flag("majan/sevenPairs"));
    for (QCheckBox* option : {oneToNine_, sevenPairs_}) {
        option->setFocusPolicy(Qt::TabFocus);
        connect(option, &QCheckBox::toggled, this, &MaJanTab::applyOptions);
    }
    header_->setLayout(row({oneToNine_, sevenPairs_, switch_}, 20));
    pages_->addWidget(explore_);
    setLayoutWithMargin(*this, column({pages_}), kGap + 2);
    applyOptions();
    connect(switch_, &QTabBar::currentChanged, this, &MaJanTab::showPage);
    connect(&model_, &HandModel::changed, this, &GameTab::undoStateChanged);
}

void MaJanTab::explore(const std::vector<int>& tiles) {
    model_.setTiles(tiles);
    switch_->setCurrentIndex(Explore);
}

void MaJanTab::showEvent(QShowEvent*) {
    showPage(switch_->currentIndex());
}

void MaJanTab::showPage(int page) {
    const auto exploreHand = [this](Hand hand) { explore(hand.tiles()); };
    if (page == Browse && browse_ == nullptr) {
        pages_->addWidget(browse_ = new BrowsePage(model_.options()));
        connect(browse_, &BrowsePage::handChosen, this, exploreHand);
    } else if (page == Practise && practice_ == nullptr) {
        pages_->addWidget(practice_ = new PracticePage(preferences_, model_.options()));
        connect(practice_, &PracticePage::exploreRequested, this, exploreHand);
    }
    const std::array<QWidget*, 3> widgets{explore_, browse_, practice_};
    pages_->setCurrentWidget(widgets.at(static_cast<std::size_t>(page)));
    // Left to itself the focus would land in a text field, and the keys would stop working.
    if (!switch_->hasFocus())
        pages_->currentWidget()->setFocus();
    Q_EMIT undoStateChanged();
}

void MaJanTab::applyOptions() {
    const Options options{oneToNine_->isChecked(), sevenPairs_->isChecked()};
    preferences_.set("majan/oneToNine", int{options.oneToNine});
    preferences_.set("majan/sevenPairs", int{options.sevenPairs});
    model_.setOptions(options);
    if (browse_ != nullptr)
        browse_->setOptions(options);
    if (practice_ != nullptr)
        practice_->setOptions(options);
}

bool MaJanTab::handleKey(const QKeyEvent& key) {
    if (switch_->currentIndex() == Practise)
        return practice_->handleKey(key);
    return switch_->currentIndex() == Explore && explore_->handleKey(key);
}

bool MaJanTab::canUndo() const {
    return switch_->currentIndex() == Explore && model_.canUndo();
}
bool MaJanTab::canRedo() const {
    return switch_->currentIndex() == Explore && model_.canRedo();
}

} // namespace tablemate::ui
