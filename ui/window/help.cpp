#include "ui/window/help.h"

#include "ui/style/painting.h"
#include "ui/widgets/form_dialog.h"

#include <QAction>

namespace tablemate::ui {
namespace {

struct Help {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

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
    const KeyList threeMan{{Help::tr("1–6"), Help::tr("One die; the second makes the roll")},
                           {u"0"_s, Help::tr("A blank roll")},
                           {Help::tr("A–Z"), Help::tr("Pick the seat with that letter, or open its menu")},
                           {Help::tr("Arrows, Enter"), Help::tr("Choose a seat; on a keypad, Enter, + or −, Enter")},
                           {Help::tr("*, then a seat"), Help::tr("That player has the dice")},
                           {Help::tr("+ or −, then a seat"), Help::tr("One point on or off")},
                           {u"/"_s, Help::tr("Split the doubles")},
                           {Help::tr("7–9, F2–F9"), Help::tr("Call a rule under the scores")},
                           {Help::tr("Enter or ="), Help::tr("Answer the question under the scores")},
                           {Help::tr("Enter"), Help::tr("Take over from a phone; after the game, rematch")},
                           {Help::tr("Space"), Help::tr("Throw, at a table with no dice")},
                           {Help::tr("Esc"), Help::tr("Cancel, or go back")},
                           {copy, Help::tr("Copy the result")},
                           {Help::tr("Menu key"), Help::tr("Correct the chosen row of the log")},
                           {Help::tr("Alt+Up, Alt+Down"), Help::tr("Move a seat in the set-up")},
                           {Help::tr("Backspace"), Help::tr("Drop what is half entered, or undo")},
                           {Help::tr("Dot, then Enter"), Help::tr("End the game")},
                           {Help::tr("P, arrows, Home, End"), Help::tr("Pause or step a replay")}};
    const KeyList maJan{{Help::tr("0–9"), Help::tr("Add or discard a tile, or mark an answer")},
                        {Help::tr("Backspace, Esc"), Help::tr("Take back the last tile; clear")},
                        {Help::tr("Digits, then M, P, S or Z"), Help::tr("Real tiles, as in 123m")},
                        {Help::tr("Shift and E, S, W, N, P, F or C"), Help::tr("An honour")},
                        {Help::tr("X, S"), Help::tr("Explore: mark tiles as seen. Practise: skip")},
                        {Help::tr("Space, V, A"), Help::tr("Play: draw; call the win; advice")},
                        {Help::tr("Enter"), Help::tr("Check the answer, or go on to the next hand")},
                        {copy, Help::tr("Copy the chosen arrangement")}};
    auto* content = new QWidget;
    content->setLayout(row(
        {{column({keyTable(Help::tr("Three Man"), threeMan), keyTable(Help::tr("Ma-Jan"), maJan), Stretch()}, 16), 3},
         {column({keyTable(Help::tr("Commands"), commands), Stretch()}), 2}},
        32));
    showSheet(parent, Help::tr("Keyboard shortcuts"), scrolling(content, Help::tr("Keyboard shortcuts")), {940, 600});
}

void showAbout(QWidget* parent) {
    auto* icon = new QLabel;
    icon->setPixmap(applicationIcon().pixmap(80));
    auto* content = new QWidget;
    content->setLayout(row(
        {icon, column({makeHeading(fillIn(Help::tr("Tablemate %1"), QCoreApplication::applicationVersion())),
                       makeParagraph(
                           Help::tr("Keeps score of Three Man, and lists the winning arrangements of a Ma-Jan hand."),
                           Tone::Normal),
                       makeParagraph(fillIn(Help::tr("Free software under the MIT licence. Runs on Qt %1."),
                                            std::string(qVersion())))})},
        16));
    showSheet(parent, Help::tr("About"), content, {500, 0});
}

} // namespace tablemate::ui
