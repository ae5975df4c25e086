#pragma once

#include "engine/base/text.h"
#include "ui/platform/accessibility.h"
#include "ui/style/scale.h"
#include "ui/style/theme.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QWheelEvent>

#include <variant>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QMenu;
class QSpinBox;
class QTabBar;

namespace tablemate::ui {

enum class Tone : std::uint8_t { Normal, Muted, Accent, Danger, Success };

void setTone(QWidget& label, Tone tone);
/// Gives a label a fixed colour. Those on the felt need one, since it is green in both themes.
void setInk(QWidget& label, const QColor& ink);

/// Labels show plain text, never markup.
QLabel* makeLabel(const QString& text, Tone tone = Tone::Normal);
QLabel* makeParagraph(const QString& text, Tone tone = Tone::Muted);
QLabel* makeHeading(const QString& text, TextRole role = TextRole::Emphasis);

/// A click leaves no focus on the button, so a stray Space cannot press it again. Tests find it by `name`.
QPushButton* makeButton(const QString& text, const char* name);

template <typename Context, typename Slot>
QPushButton* makeButton(const QString& text, const char* name, const Context* context, Slot slot) {
    QPushButton* button = makeButton(text, name);
    QObject::connect(button, &QPushButton::clicked, context, std::move(slot));
    return button;
}

/// A button for an action that a menu has too. It shows the action's icon text, and is enabled when the action is.
QPushButton* buttonFor(QAction* action, const char* name);

/// Drops the second half of a double click. Use it where the first click changes what is under the pointer.
void ignoreSecondClicks(QWidget& widget);

/// For as long as `owner` lives, no button takes the second half of a double click that began on something else.
void ignoreStrayDoubleClicks(QObject* owner);

QPushButton* accented(QPushButton* button);
QLineEdit* makeField(const QString& accessibleName, const char* name);
QSpinBox* makeSpinBox(const QString& accessibleName, const char* name, int lowest, int highest);
QCheckBox* makeCheckBox(const QString& text, const char* name, bool isChecked = false);
QComboBox* makeChoice(const QString& accessibleName, const char* name, const QStringList& items);
QTabBar* makeTabBar(const QString& accessibleName, const char* name, const QStringList& tabs, TextRole role);

/// A control that leaves the wheel to whatever scrolls behind it, so that scrolling a form never changes a value.
template <typename Control>
class WithoutWheel : public Control {
public:
    WithoutWheel() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

struct Stretch {};
struct Item {
    Item(QWidget* widget, int share = 0) : content(widget), stretch(share) {}
    Item(QLayout* layout, int share = 0) : content(layout), stretch(share) {}
    Item(Stretch, int share = 1) : stretch(share) {}

    std::variant<Stretch, QWidget*, QLayout*> content;
    int stretch;
};

QBoxLayout* row(std::initializer_list<Item> items, int spacing = 8);
QBoxLayout* column(std::initializer_list<Item> items, int spacing = 8);
void setLayoutWithMargin(QWidget& widget, QLayout* layout, int margin);

/// The menu deletes itself when it closes.
void popUpMenu(QWidget* parent, QPoint screenPosition, const std::function<void(QMenu&)>& fill);

/// Escapes each "&", which Qt would otherwise take for a mnemonic.
QString withoutMnemonic(QString text);
/// A command's text for use outside its menu. Some languages put the mnemonic in brackets after it.
QString captionOf(QString commandText);

} // namespace tablemate::ui
