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

namespace {

Options savedOptions(const Settings& settings) {
    if (settings.get(setting::kFullTiles))
        return {TileSet::Full};
    return {settings.get(setting::kOneToNine) ? TileSet::OneToNine : TileSet::ZeroToNine,
            settings.get(setting::kSevenPairs)};
}

} // namespace

MaJanTab::MaJanTab(Settings& settings, QAction* undo)
    : settings_(settings), undo_(undo), shared_(savedOptions(settings)), header_(new QWidget(this)),
      set_(makeChoice(tr("Tiles"), "tileSet", {tr("Digits 0–9"), tr("Digits 1–9"), tr("Full mahjong")})),
      sevenPairs_(new QCheckBox(tr("Seven pairs"))),
      switch_(makeTabBar(tr("Ma-Jan pages"), "maJanPages", {tr("Explore"), tr("Play"), tr("Browse"), tr("Practise")},
                         TextRole::Emphasis)),
      stack_(new PageStack({0, 340})) {
    set_->setFocusPolicy(Qt::TabFocus);
    sevenPairs_->setObjectName("sevenPairs"_L1);
    sevenPairs_->setToolTip(tr("Seven different pairs also make a finished hand"));
    sevenPairs_->setChecked(settings.get(setting::kSevenPairs));
    sevenPairs_->setFocusPolicy(Qt::TabFocus);
    connect(set_, &QComboBox::currentIndexChanged, this, &MaJanTab::followSelector);
    connect(sevenPairs_, &QCheckBox::toggled, this, &MaJanTab::followSelector);
    header_->setLayout(row({sevenPairs_, set_, switch_}, 16));
    setLayoutWithMargin(*this, column({stack_}), kGap + 2);
    switch_->setCurrentIndex(settings.get(setting::kMaJanPage));
    page(static_cast<Page>(switch_->currentIndex()));
    showOptions();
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
        connect(made, &MaJanPage::exploreRequested, this, &MaJanTab::explore);
    }
    return *made;
}

MaJanPage* MaJanTab::makePage(Page which) {
    switch (which) {
    case Page::Explore: break;
    case Page::Play: {
        auto* playPage = new PlayPage(settings_, shared_, undo_);
        connect(playPage, &PlayPage::dealChanged, this, &MaJanTab::showOptions);
        return playPage;
    }
    case Page::Browse: return new BrowsePage(shared_);
    case Page::Practise: return new PracticePage(settings_, shared_);
    }
    auto* explorePage = new ExplorePage(settings_, shared_, undo_);
    connect(explorePage, &ExplorePage::optionsNeeded, this, &MaJanTab::share);
    connect(explorePage, &ExplorePage::playRequested, this, &MaJanTab::play);
    return explorePage;
}

void MaJanTab::continueFrom(const MaJanTab& former) {
    for (std::size_t index = 0; index < pages_.size(); ++index)
        if (const MaJanPage* made = former.pages_.at(index))
            page(static_cast<Page>(index)).continueFrom(*made);
}

void MaJanTab::explore(const HandTiles& tiles) {
    const Options options = shownOptions();
    switch_->setCurrentIndex(static_cast<int>(Page::Explore));
    static_cast<ExplorePage&>(page(Page::Explore)).open(tiles, options);
}

PlayPage& MaJanTab::playPage() {
    return static_cast<PlayPage&>(page(Page::Play));
}

bool MaJanTab::isPlaying() const {
    return switch_->currentIndex() == static_cast<int>(Page::Play);
}

void MaJanTab::dealAnew() {
    const Options options = shownOptions();
    playPage().dealAnew(options);
    switch_->setCurrentIndex(static_cast<int>(Page::Play));
}

void MaJanTab::play(const Position& position) {
    playPage().playFrom(position);
    switch_->setCurrentIndex(static_cast<int>(Page::Play));
}

void MaJanTab::showEvent(QShowEvent*) {
    showCurrentPage();
}

void MaJanTab::showCurrentPage() {
    settings_.set(setting::kMaJanPage, switch_->currentIndex());
    stack_->setCurrentWidget(&page(static_cast<Page>(switch_->currentIndex())));
    if (isPlaying() && std::exchange(isChosenSincePlay_, false))
        playPage().suggest(shared_);
    showOptions();
    // Left to itself the focus would land in a text field, and the keys would stop working.
    if (!switch_->hasFocus())
        current().setFocus();
    Q_EMIT undoStateChanged();
}

Options MaJanTab::shownOptions() const {
    const auto set = static_cast<TileSet>(set_->currentIndex());
    return {set, set != TileSet::Full && sevenPairs_->isChecked()};
}

void MaJanTab::showOptions() {
    const Options options = isPlaying() ? playPage().options() : shared_;
    const QSignalBlocker quietSet(set_);
    const QSignalBlocker quietPairs(sevenPairs_);
    set_->setCurrentIndex(static_cast<int>(options.set));
    sevenPairs_->setHidden(options.isFull());
    if (!options.isFull())
        sevenPairs_->setChecked(options.sevenPairs);
}

void MaJanTab::followSelector() {
    const Options chosen = shownOptions();
    isChosenSincePlay_ = !isPlaying();
    if (isPlaying())
        playPage().changeOptions(chosen);
    share(chosen);
}

void MaJanTab::share(Options options) {
    if (std::exchange(shared_, options) == options)
        return;
    settings_.set(setting::kFullTiles, options.isFull());
    if (!options.isFull()) {
        settings_.set(setting::kOneToNine, options.set == TileSet::OneToNine);
        settings_.set(setting::kSevenPairs, options.sevenPairs);
    }
    for (MaJanPage* made : pages_)
        if (made != nullptr)
            made->setOptions(options);
    showOptions();
}

} // namespace tablemate::ui
