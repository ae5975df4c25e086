#pragma once

#include "engine/formats/majan/hand_text.h"

#include <QLineEdit>

namespace tablemate::ui {

/// The hand as text.
class HandField : public QLineEdit {
    Q_OBJECT

public:
    HandField();

    void showTiles(const HandTiles& tiles);
    /// Takes the focus. The text goes on after the hand's own tiles, or after the seen ones if `asSeen`.
    void typeOn(const QString& text, bool asSeen);
    /// Whether the edit that is being signalled is one key, and not a whole hand that was pasted or dropped.
    bool isTyping() const { return isTyping_; }

    /// The hand, and whether that leaves out what was typed last: digits with no suit yet, or a suit with no digits.
    /// Throws InputError.
    std::pair<HandTiles, bool> read() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool isTyping_ = false;
};

} // namespace tablemate::ui
