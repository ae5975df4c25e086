#pragma once

#include "ui/common/widgets.h"
#include "ui/majan/practice/trainer.h"

namespace tablemate::ui {

class AnswerList;
class Rack;
class TilePad;

/// "Which digits win?"
class PracticePage : public QWidget {
    Q_OBJECT

public:
    PracticePage(Preferences& preferences, majan::Options options);

    void setOptions(majan::Options options);
    bool handleKey(const QKeyEvent& key);

Q_SIGNALS:
    void exploreRequested(majan::Hand hand);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void advance();
    void refresh();
    void refreshScores();
    void refreshPad(majan::DigitSet waits);
    void showProofs(majan::DigitSet waits);
    QString verdict(majan::DigitSet waits) const;

    Trainer trainer_;
    QComboBox* size_;
    QComboBox* difficulty_;
    QPushButton* round_;
    QLabel* scores_;
    Rack* rack_;
    FitLabel* question_;
    TilePad* pad_;
    QPushButton* none_;
    QPushButton* explore_;
    QPushButton* check_;
    FitLabel* verdict_;
    AnswerList* proofs_;
};

} // namespace tablemate::ui
