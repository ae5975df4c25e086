#pragma once

#include "ui/majan/explore/hand_model.h"
#include "ui/majan/explore/hand_odds.h"
#include "ui/widgets/painted_widgets.h"

namespace tablemate::ui {

/// A headline that says how the hand stands, and a sentence or two under it.
class Verdict : public QWidget {
    Q_OBJECT

public:
    explicit Verdict(const HandModel& model);

    void showHand();
    /// Names the best discard, if one is due. Nothing while the odds are being worked out.
    void showOdds(const std::optional<Odds>& odds);
    void showError(const QString& message);

private:
    void showWaiting();
    void showFinished();
    QString warning() const;
    void setText(const QString& verdict, QStringList details);

    const HandModel& model_;
    FitLabel* verdict_;
    FitLabel* detail_;
};

} // namespace tablemate::ui
