#include "engine/base/files.h"
#include "engine/formats/threeman/journal.h"
#include "engine/scorekeeper/storage/game_file.h"
#include "tests/support/test_list.h"
#include "tests/support/window_driver.h"
#include "ui/style/painting.h"
#include "ui/threeman/table/seat_layout.h"

#include <QAccessible>
#include <QMimeData>
#include <QPushButton>

#ifdef Q_OS_UNIX
#include "tests/support/file_size_limit.h"
#endif

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

namespace {

bool scrolls(const QWidget* widget) {
    for (const QWidget* parent = widget->parentWidget(); parent != nullptr; parent = parent->parentWidget())
        if (parent->inherits("QScrollArea"))
            return true;
    return false;
}

/// Names the first control on show that has no accessible name, is clipped, or cannot be reached with Tab.
QString firstFault(WindowDriver& app) {
    QWidget& front = app.front();
    QSet<QWidget*> reached;
    for (int presses = 0; presses < 120; ++presses) {
        app.press(Qt::Key_Tab);
        reached << QApplication::focusWidget();
    }
    for (QWidget* widget : front.findChildren<QWidget*>()) {
        if (!widget->isVisible() || !widget->isEnabled() || (widget->focusPolicy() & Qt::TabFocus) == 0 ||
            widget->focusProxy() != nullptr)
            continue;
        const QString which = fillIn(u"%1 %2"_s, std::string(widget->metaObject()->className()), widget->objectName());
        // A combo box gives its value as its name on some systems.
        if (QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty() &&
            widget->accessibleName().isEmpty())
            return which + u" has no name"_s;
        QRect place(widget->mapTo(&front, QPoint()), widget->size());
        if (scrolls(widget))
            place.moveTop(0);
        if (!front.rect().contains(place) ||
            (qobject_cast<QPushButton*>(widget) != nullptr && widget->minimumWidth() == 0 &&
             widget->width() < widget->sizeHint().width()))
            return which + u" is clipped"_s;
        // One of a group of choices takes Tab, and the arrow keys go on from there.
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        if (!reached.contains(widget) && (button == nullptr || !button->autoExclusive()))
            return which + u" cannot be reached"_s;
    }
    return front.width() <= 1024 && front.height() <= 640 ? QString() : u"the window is too large"_s;
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void aFileThatTheSystemHandsOverIsOpened() {
        WindowDriver app;
        QCOMPARE(writeFile(app.path("friday.threeman"), longGame(3, 10)), QString());
        QFileOpenEvent request(app.path("friday.threeman"));
        QCoreApplication::sendEvent(qApp, &request);
        QVERIFY(app.shows("standings"));
        QVERIFY(app.game().saving().path().endsWith(u"friday.threeman"));
    }

    void everyScreenFitsAndWorksByKeyboard() {
        WindowDriver app(20, presets()[2]);
        const auto control = [&](Qt::Key key, Qt::KeyboardModifiers more = {}) {
            return [&app, key, more] { app.press(key, Qt::ControlModifier | more); };
        };
        const auto tab = [&](const char* bar, int index) { return [&app, bar, index] { app.clickTab(bar, index); }; };
        const auto afterClosing = [&](const std::function<void()>& next) {
            return [&app, next] {
                app.front().close();
                next();
            };
        };
        const std::vector<std::function<void()>> ways{
            [&] { app.type("162622"); },
            [&] { app.chooseFromMenu("log", "Correct", 1), app.type("44"); },
            afterClosing(control(Qt::Key_H, Qt::ShiftModifier)),
            afterClosing([&] { app.clickRow("standings", 0); }),
            tab("details", 1),
            tab("details", 2),
            tab("details", 3),
            [&] { app.click(app.find("scrubber"), QPoint(2, 8)); },
            [&] { app.click("leave"), app.press(Qt::Key_E, Qt::ControlModifier); },
            control(Qt::Key_N),
            control(Qt::Key_N, Qt::ShiftModifier),
            [&] { app.press(Qt::Key_F1); },
            afterClosing(control(Qt::Key_G)),
            tab("historyTabs", 1),
            [&] { app.choose("period", 4), app.clickTab("historyTabs", 2); },
            [&] { app.window().showHand(readHand(u"1112233444555 seen 16 discarded 2")); },
            tab("maJanPages", 1),
            [&] { app.type(" 1"), app.type(" "), app.press(Qt::Key_A); },
            tab("maJanPages", 2),
            tab("maJanPages", 3),
            [&] { app.click("showScores"); },
        };
        for (std::size_t screen = 0; screen < ways.size(); ++screen) {
            ways[screen]();
            QTRY_VERIFY(!app.shows("reopen") || app.find("reopen").isEnabled());
            const QString fault = firstFault(app);
            QVERIFY2(fault.isEmpty(), qPrintable(fillIn(u"screen %1: %2"_s, screen, fault)));
        }
    }

    void seatsNeverOverlap() {
        for (const QSizeF area : {QSizeF(570, 330), QSizeF(830, 480), QSizeF(1890, 740), QSizeF(600, 900)}) {
            for (int count = kMinPlayers; count <= kMaxSeats; ++count) {
                const std::vector<QRectF> seats = ui::layOutSeats(area, count, 0.3).seats;
                QCOMPARE(std::ssize(seats), count);
                QVERIFY(seats[1].center().x() > seats[0].center().x());
                for (const QRectF& seat : seats) {
                    QVERIFY(QRectF({}, area).contains(seat) && seat.height() >= 28);
                    QCOMPARE(std::ranges::count_if(seats, [&](const QRectF& other) { return other.intersects(seat); }),
                             1);
                }
            }
        }
    }

    void textMeetsWcagAa() {
        for (const bool dark : {false, true}) {
            ui::setDarkTheme(dark);
            const ui::Colors& theme = ui::colors();
            std::vector<std::pair<QColor, QColor>> pairs{{theme.onAccent, theme.accent},
                                                         {theme.onFelt, theme.felt},
                                                         {theme.onFelt, theme.pointsFelt},
                                                         {Qt::white, ui::kChipRed}};
            for (const QColor& ink : {theme.text, theme.muted, theme.danger, theme.success, theme.accentInk})
                for (const QColor& ground :
                     {theme.window, theme.card, theme.raised, theme.field, theme.accentWash, theme.changedWash})
                    pairs.emplace_back(ink, ground);
            for (int player = 0; player < kMaxSeats; ++player)
                pairs.insert(pairs.end(), {{ui::kInk, ui::playerColor(player)},
                                           {ui::playerInk(player), theme.card},
                                           {ui::playerInk(player), theme.raised},
                                           {ui::digitColor(player % 10), ui::kIvory}});
            for (const auto& [ink, ground] : pairs)
                QVERIFY2(ui::contrastRatio(ink, ground) >= 4.5, qPrintable(ink.name() + u" on "_s + ground.name()));
        }
    }

#ifdef Q_OS_UNIX
    void playGoesOnWhileSavingFails() {
        WindowDriver app(2);
        const QString first = app.gameFiles().first();
        bool warned = false;
        bool refusedToClose = false;
        {
            const FileSizeLimit limit(QFileInfo(first).size() + 10);
            app.type("1414");
            warned = app.shows("savingBanner");
            refusedToClose = !app.window().close();
            app.front().close();
            app.window().startGame(setupFor(2));
        }
        QVERIFY(warned && refusedToClose);
        app.clock().advance(Autosave::kCheckGap);
        QVERIFY(!app.shows("savingBanner"));
        QCOMPARE(pointsOf(readJournal(readFile(first)).game), "2 2");
    }
#endif

    void aTornLineIsDroppedWithANotice() {
        WindowDriver app;
        const QByteArray whole = longGame(3, 5);
        QCOMPARE(writeFile(app.path("torn.threeman"), whole + "{\"die1\":4,\"di"), QString());
        app.window().openFile(app.path("torn.threeman"));
        QVERIFY(app.text("notice").contains(u"was dropped"));
        app.type("14");
        const Journal reread = readJournal(readFile(app.path("torn.threeman")));
        QCOMPARE(reread.health, Journal::Health::Whole);
        QCOMPARE(reread.game.state().rolls, readJournal(whole).game.state().rolls + 1);
    }

    void aDamagedGameOpensAsACopy() {
        WindowDriver app;
        const QByteArray damaged = longGame(3, 9).replace("\"id\":4,", "\"id\"#4,");
        QCOMPARE(writeFile(app.path("bad.threeman"), damaged), QString());
        app.window().openFile(app.path("bad.threeman"));
        QVERIFY(app.text("notice").contains(u"Line 5 is damaged"));
        app.click("bannerAction");
        QCOMPARE(app.game().timeline().size(), 3);
        QCOMPARE(readFile(app.path("bad.threeman")), damaged);
    }

    void aGameInUseIsNotOpenedAgain() {
        WindowDriver first(2);
        const QString path = first.gameFiles().first();
        WindowDriver second;
        second.window().openFile(path);
        QVERIFY(second.text("notice").contains(u"open in another window"));
        QVERIFY(second.shows("setupPage"));
    }

    void anotherComputersLockCanBeTakenOver() {
        WindowDriver app(2);
        app.type("16");
        const QString path = app.path("synced.threeman");
        QVERIFY(QFile::copy(app.gameFiles().first(), path));
        QCOMPARE(writeFile(path + u".lock"_s, "77\ntablemate\nkitchen\n"), QString());
        app.window().openFile(path);
        QVERIFY(app.text("notice").contains(u"on the computer \"kitchen\""));
        QCOMPARE(app.text("bannerAction"), u"Take over"_s);
        app.click("bannerAction");
        app.type("16");
        QVERIFY(!app.shows("notice"));
        QCOMPARE(pointsOf(readJournal(readFile(path)).game), "0 2");
    }

    void aReplacedFileIsAnnounced() {
        WindowDriver app(2);
        QCOMPARE(writeFile(app.gameFiles().first(), "theirs"), QString());
        app.type("16");
        QVERIFY(app.text("notice").startsWith(u"Another program changed"));
        app.restart();
        QCOMPARE(app.standings(), u"Ana 0, Ben 1"_s);
    }

    void noStrayWindowIsMade() {
        struct Counter : QObject {
            bool eventFilter(QObject* watched, QEvent* event) override {
                if (event->type() == QEvent::Show && watched->isWindowType())
                    ++windows;
                return false;
            }
            int windows = 0;
        } counter;
        qApp->installEventFilter(&counter);
        WindowDriver app(3);
        app.restart();
        app.press(Qt::Key_N, Qt::ControlModifier);
        app.press(Qt::Key_2, Qt::ControlModifier);
        for (const int page : {1, 2, 3})
            app.clickTab("maJanPages", page);
        QCOMPARE(counter.windows, 2);
    }

    void aDroppedFileOpens() {
        WindowDriver app;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(QString::fromUtf8(SAMPLES_DIR "/scenario.txt"))});
        // Qt 6.4 takes only a QPoint here, and the newest deprecates that.
        using Place = std::conditional_t<std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData*,
                                                                 Qt::MouseButtons, Qt::KeyboardModifiers>,
                                         QPointF, QPoint>;
        QDragEnterEvent enter(Place(700, 300), Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(app.window().windowHandle(), &enter);
        QDropEvent drop({700, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(app.window().windowHandle(), &drop);
        QVERIFY(app.shows("replayScreen"));
    }

    void settingsOfVersion1AreKept() {
        WindowDriver app;
        QCOMPARE(writeFile(app.path("settings.ini"), readFile(QString::fromUtf8(SAMPLES_DIR "/settings-1.ini"))),
                 QString());
        app.restart();
        QCOMPARE(app.preferences().theme(), ui::ThemeChoice::Dark);
        QCOMPARE(app.preferences().speed(), ui::AnimationSpeed::Fast);
        app.clickTab("maJanPages", 3);
        for (const int size : {1, 0}) // A repeat waits for two new hands.
            app.choose("practiceSize", size);
        QCOMPARE(app.text("question"), u"Once more: Which digits win?"_s);
        QCOMPARE(app.text("rack"), u"Hand: 3 4 5 6"_s);
        QCOMPARE(app.text("practiceScores"), u"Streak 2 (best 5)  ·  Accuracy 80%"_s);
        app.click("showScores");
        QCOMPARE(app.column("levelScores", 4).at(1), u"7"_s);
        app.press(Qt::Key_Escape);
        app.press(Qt::Key_1, Qt::ControlModifier);
        QCOMPARE(app.find("knownName").accessibleName(), u"Zoë"_s);
        QCOMPARE(app.find("ruleSet").property("currentText").toString(), u"Ten is social"_s);
    }

    void settingsWithAGroupAndADealAreKept() {
        WindowDriver app;
        QCOMPARE(writeFile(app.path("settings.ini"), readFile(QString::fromUtf8(SAMPLES_DIR "/settings-1-group.ini"))),
                 QString());
        app.restart();
        QCOMPARE(app.preferences().tileFaces(), ui::TileFaces::Bamboo);
        QCOMPARE(app.text("rack"), u"Hand: 1 3 4 4 6 7 7 7 8 8 8 9 9 8"_s);
        app.clickTab("maJanPages", 0);
        QCOMPARE(app.text("handField"), u"2345 seen 22 discarded 5"_s);
        app.clickTab("maJanPages", 3);
        app.click("showScores");
        QCOMPARE(app.column("levelScores", 3).last(), u"67%"_s);
        QCOMPARE(app.column("levelScores", 5).last(), u"4"_s);
        app.press(Qt::Key_Escape);
        app.press(Qt::Key_1, Qt::ControlModifier);
        QCOMPARE(app.scorekeeper().regulars.people().seat({u"Cy"_s, u"Sophie"_s}),
                 (std::vector<Person>{{"Cy", 'C', 3}, {"Sophie", 'O', 4}}));
        QCOMPARE(app.scorekeeper().regulars.recentRules().size(), 1);
        app.press(Qt::Key_Return);
        app.type("26");
        QCOMPARE(app.text("story"), u"Eight: Sara +1."_s);
    }

    void damagedSettingsDoNotStopTheApp() {
        WindowDriver app(2);
        app.type("14");
        app.preferences().flush();
        QCOMPARE(writeFile(app.path("settings.ini"),
                           "\xFF[[\n[view]\ntheme=99\nspeed=x\n[window]\ntab=-3\ngeometry=@ByteArray(\\x1)\n"
                           "[practice]\nsize=5\nmisses=11111:::, x\n[majan]\nhand=11111\ndeal=5:9:x\ndraws=0\n"),
                 QString());
        QCOMPARE(writeFile(app.path("rule-sets.json"), "[1,"), QString());
        app.restart();
        QCOMPARE(app.standings(), u"Ana 1, Ben 1"_s);
        app.press(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(app.text("dialogError").contains(u"cannot be read"));
        app.press(Qt::Key_Escape);
        app.press(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(app.text("handField"), QString());
        app.clickTab("maJanPages", 1);
        QCOMPARE(app.text("rack").count(u' '), 13);
        app.clickTab("maJanPages", 3);
        QCOMPARE(app.text("rack").count(u' '), 7);
    }
};

TABLEMATE_TEST(WindowTest)
#include "window_test.moc"
