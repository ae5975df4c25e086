#include "ui/window/help.h"

#include "ui/style/painting.h"
#include "ui/widgets/form_dialog.h"

#include <QAction>

namespace tablemate::ui {
namespace {

using KeyList = QList<std::pair<QString, QString>>;

QLayout* keyTable(const QString& title, const KeyList& keys) {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    int line = 0;
    for (const auto& [key, meaning] : keys) {
        grid->addWidget(makeLabel(key, Tone::Accent), line, 0, Qt::AlignTop);
        grid->addWidget(makeParagraph(meaning, Tone::Normal), line++, 1);
    }
    return column({makeHeading(title), grid});
}

} // namespace

QIcon applicationIcon() {
    QPixmap picture(128, 128);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    drawPanel(painter, inset(picture.rect(), 4), 26, QColor(0x1F, 0x6B, 0x4E));
    drawDie(painter, inset(picture.rect(), 28), {3, -12});
    painter.end();
    return picture;
}

void showShortcuts(QWidget* parent) {
    KeyList commands;
    for (const QAction* action : parent->actions())
        if (action->isVisible() && !action->shortcut().isEmpty())
            commands.emplace_back(action->shortcut().toString(QKeySequence::NativeText),
                                  captionOf(action->text()).remove(u'…'));
    const QString copy = QKeySequence(QKeySequence::Copy).toString(QKeySequence::NativeText);
    const KeyList threeMan{{Text::tr("1–6"), Text::tr("One die; the second makes the roll")},
                           {u"0"_s, Text::tr("A blank roll")},
                           {Text::tr("A–Z"), Text::tr("Type a name to pick that person")},
                           {Text::tr("Arrows, Enter"), Text::tr("Choose a seat; on a keypad, Enter, + or −, Enter")},
                           {Text::tr("*, then a name"), Text::tr("They have the dice, or should have been picked")},
                           {Text::tr("+ or −, then a name"), Text::tr("One point on or off")},
                           {u"/"_s, Text::tr("Split the doubles")},
                           {Text::tr("7–9, F2–F9"), Text::tr("Call a rule under the scores")},
                           {u"="_s, Text::tr("Go to the question under the scores")},
                           {Text::tr("Enter"), Text::tr("Take over from a phone; after the game, rematch")},
                           {Text::tr("Space"), Text::tr("Throw, at a table with no dice")},
                           {Text::tr("Esc"), Text::tr("Cancel, or go back")},
                           {copy, Text::tr("Copy the result")},
                           {Text::tr("Menu key"), Text::tr("The menu of a seat, or of a row of the log")},
                           {Text::tr("Alt+Up, Alt+Down"), Text::tr("Move a seat in the set-up")},
                           {Text::tr("Backspace"), Text::tr("Drop what is half entered, or undo")},
                           {Text::tr("Dot, then Enter"), Text::tr("End the game")},
                           {Text::tr("P, arrows, Home, End"), Text::tr("Pause or step a replay")}};
    const KeyList maJan{{Text::tr("0–9"), Text::tr("Add or discard a tile, or mark an answer")},
                        {Text::tr("Backspace, Esc"), Text::tr("Take back the last tile; clear")},
                        {Text::tr("Digits, then M, P, S or Z"), Text::tr("Real tiles, as in 123m")},
                        {Text::tr("Shift and E, S, W, N, P, F or C"), Text::tr("An honour")},
                        {Text::tr("X, S"), Text::tr("Explore: mark tiles as seen. Practise: skip")},
                        {Text::tr("Space, V, A"), Text::tr("Play: draw; call the win; advice")},
                        {Text::tr("Enter"), Text::tr("Check the answer, or go on to the next hand")},
                        {copy, Text::tr("Copy the chosen arrangement")}};
    auto* content = new QWidget;
    content->setLayout(row(
        {{column({keyTable(Text::tr("Three Man"), threeMan), keyTable(Text::tr("Ma-Jan"), maJan), Stretch()}, 16), 3},
         {column({keyTable(Text::tr("Commands"), commands), Stretch()}), 2}},
        32));
    showSheet(parent, Text::tr("Keyboard shortcuts"), scrolling(content, Text::tr("Keyboard shortcuts")), {940, 600});
}

void showAbout(QWidget* parent) {
    auto* icon = new QLabel;
    icon->setPixmap(applicationIcon().pixmap(80));
    auto* content = new QWidget;
    content->setLayout(row(
        {icon, column({makeHeading(fillIn(Text::tr("Tablemate %1"), QCoreApplication::applicationVersion())),
                       makeParagraph(
                           Text::tr("Keeps score of Three Man, and lists the winning arrangements of a Ma-Jan hand."),
                           Tone::Normal),
                       makeParagraph(fillIn(Text::tr("Free software under the MIT licence. Runs on Qt %1."),
                                            std::string(qVersion())))})},
        16));
    showSheet(parent, Text::tr("About"), content, {500, 0});
}

} // namespace tablemate::ui
