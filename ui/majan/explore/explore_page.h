#pragma once

#include "ui/majan/explore/hand_model.h"

#include <QWidget>

class QLineEdit;
class QPushButton;

namespace tablemate::ui {

class AnswerPanel;
class Card;
class FitLabel;
class Preferences;
class Rack;
class TilePad;
class VerdictCard;

/// A pad, a rack and a text field that all edit one hand, and the answer to it.
class ExplorePage : public QWidget {
    Q_OBJECT

public:
    ExplorePage(HandModel& model, const Preferences& preferences);

    bool handleKey(const QKeyEvent& key);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeControls();
    void add(int digit);
    void readField();
    void refresh();
    void refreshPad();
    void filterBy(int wait);
    void showMessage(const QString& text, bool isError);

    HandModel& model_;
    Rack* rack_;
    QLineEdit* field_;
    QPushButton* undo_ = nullptr;
    Card* felt_;
    FitLabel* message_;
    TilePad* pad_;
    VerdictCard* verdict_;
    AnswerPanel* answers_;
    int chosenWait_ = -1;
    bool readingField_ = false;
    bool lastChangeWasTyped_ = false;
    std::mt19937 random_;
};

} // namespace tablemate::ui
