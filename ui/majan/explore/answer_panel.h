#pragma once

#include "ui/majan/explore/hand_model.h"
#include "ui/majan/explore/odds_strip.h"
#include "ui/widgets/painted_widgets.h"

class QStackedWidget;

namespace tablemate::ui {

class AdviceList;
class ArrangementList;
class BuildingPanel;
class OddsStrip;
class Verdict;

/// The card that answers the hand: its verdict and chance, its arrangements or groupings, and its best swaps or
/// discards.
class AnswerPanel : public Card {
    Q_OBJECT

public:
    AnswerPanel(HandModel& model, Settings& settings);

    /// The odds follow by showOdds().
    void showHand();
    /// `odds` is empty while they are being worked out.
    void showOdds(const std::optional<Odds>& odds);
    /// Shows the message in place of an answer, while the text in the field cannot be read.
    void showError(const QString& message);

    /// Keeps only the arrangements that this wait finishes. -1 brings all back.
    void keepOnly(int wait);

    const OddsStrip& oddsStrip() const { return *odds_; }
    ArrangementList& arrangementList() const { return *arrangements_; }
    const AdviceList& adviceList() const { return *advice_; }

Q_SIGNALS:
    /// A wait in the heading was clicked, or -1 for "Show all".
    void waitChosen(int wait);

private:
    void showPlaceholder(const QString& text);
    void showTab();

    HandModel& model_;
    Verdict* verdict_;
    OddsStrip* odds_;
    QTabBar* tabs_;
    QLabel* hint_;
    QPushButton* showAll_;
    QPushButton* copyOne_;
    QPushButton* copyAll_;
    QPushButton* discard_;
    QStackedWidget* pages_;
    ArrangementList* arrangements_;
    AdviceList* advice_;
    BuildingPanel* building_;
    int keptWait_ = -1;
};

} // namespace tablemate::ui
