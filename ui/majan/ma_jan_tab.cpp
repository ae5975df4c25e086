#include "ui/majan/ma_jan_tab.h"

#include "engine/formats/majan/ma_jan_settings.h"
#include "ui/majan/browse/browse_page.h"
#include "ui/majan/explore/explore_page.h"
#include "ui/majan/play/play_page.h"
#include "ui/majan/practice/practice_page.h"
#include "ui/widgets/scrolling.h"

#include <QCheckBox>
#include <QComboBox>
#include <QTabBar>

namespace tablemate::ui {

using namespace majan;

MaJanTab::MaJanTab(Settings& settings, QAction* undo)
    : settings_(settings), undo_(undo), header_(new QWidget(this)),
      set_(makeChoice(tr("Tiles"), "tileSet", {tr("Digits 0–9"), tr("Digits 1–9"), tr("Full mahjong")})),
      sevenPairs_(new QCheckBox(tr("Seven pairs"))),
      switch_(makeTabBar(tr("Ma-Jan pages"), "maJanPages", {tr("Explore"), tr("Play"), tr("Browse"), tr("Practise")},
                         TextRole::Emphasis)),
      stack_(new PageStack({0, 340})) {
    set_->setFocusPolicy(Qt::TabFocus);
    set_->setCurrentIndex(settings.get(setting::kFullTiles) ? static_cast<int>(TileSet::Full)
                                                            : int{settings.get(setting::kOneToNine)});
    sevenPairs_->setObjectName("sevenPairs"_L1);
    sevenPairs_->setToolTip(tr("Seven different pairs also make a finished hand"));
    sevenPairs_->setChecked(settings.get(setting::kSevenPairs));
    sevenPairs_->setFocusPolicy(Qt::TabFocus);
    connect(set_, &QComboBox::currentIndexChanged, this, [this] { setOptions(options()); });
    connect(sevenPairs_, &QCheckBox::toggled, this, [this] { setOptions(options()); });
    header_->setLayout(row({sevenPairs_, set_, switch_}, 16));
    sevenPairs_->setHidden(options().isFull());
    setLayoutWithMargin(*this, column({stack_}), kGap + 2);
    switch_->setCurrentIndex(settings.get(setting::kMaJanPage));
    page(static_cast<Page>(switch_->currentIndex()));
    connect(switch_, &QTabBar::currentChanged, this, &MaJanTab::showCurrentPage);
}

MaJanPage& MaJanTab::current() const {
    return *static_cast<MaJanPage*>(stack_->currentWidget());
}

MaJanPage& MaJanTab::page(Page which) {
    MaJanPage*& made = pages_.at(static_cast<std::size_t>(which));
    if (made == nullptr) {
        made = makePage(which);
        stack_->addWidget(made);
        connect(made, &GameTab::undoStateChanged, this, &GameTab::undoStateChanged);
        connect(made, &MaJanPage::optionsNeeded, this, &MaJanTab::setOptions);
        connect(made, &MaJanPage::exploreRequested, this, [this](const HandTiles& tiles) { explore(tiles); });
    }
    return *made;
}

MaJanPage* MaJanTab::makePage(Page which) {
    switch (which) {
    case Page::Explore: break;
    case Page::Play: return new PlayPage(settings_, options(), undo_);
    case Page::Browse: return new BrowsePage(options());
    case Page::Practise: return new PracticePage(settings_, options());
    }
    auto* explorePage = new ExplorePage(settings_, options(), undo_);
    connect(explorePage, &ExplorePage::playRequested, this, &MaJanTab::play);
    return explorePage;
}

void MaJanTab::continueFrom(const MaJanTab& former) {
    for (std::size_t index = 0; index < pages_.size(); ++index)
        if (const MaJanPage* made = former.pages_.at(index))
            page(static_cast<Page>(index)).continueFrom(*made);
}

void MaJanTab::explore(const HandTiles& tiles) {
    switch_->setCurrentIndex(static_cast<int>(Page::Explore));
    static_cast<ExplorePage&>(page(Page::Explore)).open(tiles);
}

void MaJanTab::play(const Position& position) {
    static_cast<PlayPage&>(page(Page::Play)).playFrom(position);
    switch_->setCurrentIndex(static_cast<int>(Page::Play));
}

void MaJanTab::showEvent(QShowEvent*) {
    showCurrentPage();
}

void MaJanTab::showCurrentPage() {
    settings_.set(setting::kMaJanPage, switch_->currentIndex());
    stack_->setCurrentWidget(&page(static_cast<Page>(switch_->currentIndex())));
    // Left to itself the focus would land in a text field, and the keys would stop working.
    if (!switch_->hasFocus())
        current().setFocus();
    Q_EMIT undoStateChanged();
}

Options MaJanTab::options() const {
    const auto set = static_cast<TileSet>(set_->currentIndex());
    return {set, set != TileSet::Full && sevenPairs_->isChecked()};
}

void MaJanTab::setOptions(Options options) {
    const QSignalBlocker quietSet(set_);
    const QSignalBlocker quietPairs(sevenPairs_);
    set_->setCurrentIndex(static_cast<int>(options.set));
    settings_.set(setting::kFullTiles, options.isFull());
    sevenPairs_->setHidden(options.isFull());
    if (!options.isFull()) {
        sevenPairs_->setChecked(options.sevenPairs);
        settings_.set(setting::kOneToNine, options.set == TileSet::OneToNine);
        settings_.set(setting::kSevenPairs, options.sevenPairs);
    }
    for (MaJanPage* made : pages_)
        if (made != nullptr)
            made->setOptions(options);
}

} // namespace tablemate::ui
