#include "ui/majan/explore/hand_field.h"

#include "ui/style/scale.h"

#include <QKeyEvent>
#include <QRegularExpression>
#include <QScopedValueRollback>

#include <algorithm>

namespace tablemate::ui {

HandField::HandField() {
    setObjectName("handField"_L1);
    setAccessibleName(tr("The hand as text"));
    setPlaceholderText(tr("Type or paste a hand"));
    setTextMargins(6, 0, 6, 0);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    whenScaled(this, [this] { setFont(notationFont(TextRole::Body)); });
}

/// Sorted, with a 14th tile apart as in the rack.
void HandField::showTiles(const HandTiles& tiles) {
    HandTiles sorted = tiles;
    const bool hasDrawn = tiles.size() == majan::kMaxTiles;
    std::ranges::stable_sort(sorted.held.begin(), sorted.held.end() - (hasDrawn ? 1 : 0), {}, majan::withoutRed);
    QString written = handText(sorted);
    setText(hasDrawn && !tiles.areReal() ? written.insert(std::ssize(tiles.held) - 1, u' ') : written);
    setCursorPosition(0);
}

void HandField::typeOn(const QString& text, bool asSeen) {
    static const QRegularExpression elsewhere(u" ?(seen|discarded)|$"_s);
    const QScopedValueRollback typing(isTyping_, true);
    setFocus();
    setCursorPosition(static_cast<int>(asSeen ? this->text().size() : this->text().indexOf(elsewhere)));
    insert(asSeen ? u" seen "_s + text : text);
}

void HandField::keyPressEvent(QKeyEvent* event) {
    const QScopedValueRollback typing(isTyping_, !event->matches(QKeySequence::Paste));
    QLineEdit::keyPressEvent(event);
}

std::pair<HandTiles, bool> HandField::read() const {
    try {
        return {readHand(text()), false};
    } catch (const InputError&) {
        static const QRegularExpression unfinished(uR"((?<=[mpszEWNFC\] ]|seen )\[?[0-9]+$|(?<=[0-9])[mpsz]$)"_s);
        const QString before = text().left(cursorPosition());
        const bool hasSuitsFirst = !before.isEmpty() && QStringView(u"mpsz").contains(before.front());
        const QRegularExpressionMatch last = unfinished.match(before);
        if (!hasFocus() || !last.hasMatch() || last.captured().back().isLetter() != hasSuitsFirst)
            throw;
        const HandTiles rest = readHand(text().remove(last.capturedStart(), last.capturedLength()));
        if (!rest.areReal())
            throw;
        return {rest, true};
    }
}

} // namespace tablemate::ui
