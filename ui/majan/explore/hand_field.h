#pragma once

#include "ui/majan/explore/hand_model.h"

#include <QLineEdit>

namespace tablemate::ui {

/// The hand as text. It puts whatever is typed into the model, and shows any other change of the model.
class HandField : public QLineEdit {
    Q_OBJECT

public:
    explicit HandField(HandModel& model);

    /// Takes the focus. The text goes on after the hand's own tiles, or after the seen ones if `asSeen`.
    void typeOn(const QString& text, bool asSeen);
    /// Replaces the whole text.
    void pasteHand(const QString& text);
    /// Says whether the text is the model's hand, with nothing unfinished or wrong in it.
    bool isWhole() const { return isWhole_; }

Q_SIGNALS:
    /// Digits have been typed that have no suit yet. The model has the rest.
    void waitsForSuit();
    void unreadable(const QString& message);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Where the change that is being handled comes from.
    enum class Edit : std::uint8_t { Elsewhere, Key, WholeText };

    /// A run of edits, which is undone as one step.
    struct Burst {
        majan::Options
            optionsBefore; ///< A letter on the way to a word, as in "seen", must not leave another set chosen.
        bool hasChangedHand = false;
    };

    void showHand();
    void takeText();
    /// Returns the hand, and whether that leaves out digits with no suit or a suit with no digits. Throws InputError.
    std::pair<HandTiles, bool> read() const;

    HandModel& model_;
    Edit edit_ = Edit::Elsewhere;
    std::optional<Burst> burst_;
    bool isWhole_ = true;
};

} // namespace tablemate::ui
