#include "engine/base/files.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QComboBox>
#include <QTest>
#include <QWindow>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

namespace {

struct SetupDriver : WindowDriver {
    using WindowDriver::WindowDriver;

    void newGame() { press(Qt::Key_N, Qt::ControlModifier); }

    QString typed() {
        QStringList names;
        for (const QWidget* field : all("name"))
            names << field->property("text").toString();
        return names.join(u' ').trimmed();
    }

    /// "S Sam, A Sara"
    QString seats() {
        QStringList marks;
        for (const PlayerId id : game().state().seats)
            marks << fillIn(u"%1 %2"_s, std::string(1, game().state().player(id).key), game().state().player(id).name);
        return marks.join(u", "_s);
    }

    QPoint handleOf(int seat) {
        const QWidget* handle = all("seatHandle").at(seat);
        return handle->mapTo(&window(), handle->rect().center());
    }

    void clickKnown(const QString& name) {
        for (QWidget* button : all("knownName"))
            if (button->accessibleName() == name)
                return click(*button);
        throw std::runtime_error("nobody of that name is offered");
    }
};

} // namespace

class SetupTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void ruleSetsThatCannotBeReadAreReported() {
        SetupDriver app;
        QVERIFY(!app.shows("rulesProblem"));
        QCOMPARE(writeFile(app.path("rule-sets.json"), "{\"version\":3,\"sets\":[{\"name\":\"Caf\xE9"), QString());
        app.restart();
        QVERIFY(app.text("rulesProblem").contains(u"rule-sets.json, cannot be read"));
        QVERIFY(app.text("rulesProblem").contains(u"not UTF-8"));
    }

    void theThirdEveningStartsInTwoKeys() {
        SetupDriver app;
        app.choose("goalUnit", 2);
        app.type("Sam\nSara\nBen\n\n1626");
        app.finishGame();

        app.clock().jump(kMinute * 7 * 24 * 60);
        app.restart();
        app.newGame();
        QCOMPARE(app.text("setupHeading"), u"Same as last time?"_s);
        app.clickKnown(u"Ben"_s);
        app.click(*app.all("name").last());
        app.type("Sophie");
        app.press(Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(app.typed(), u"Sam Sophie Sara"_s);
        QCOMPARE(app.text("setupHeading"), u"Who is playing?"_s);
        app.click("start");
        app.press(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
        app.click("addRule");
        app.type("Eight\n");
        app.press(Qt::Key_J, Qt::ControlModifier);
        app.type("Ben\n");
        if (app.shows("confirm")) // The first Enter may only have closed the completer.
            app.click("confirm");
        app.finishGame();

        app.clock().jump(kMinute * 7 * 24 * 60);
        app.restart();
        app.newGame();
        QCOMPARE(app.find<QComboBox>("ruleSet").currentText(), u"Classic, with Eight"_s);
        app.press(Qt::Key_Return);
        QCOMPARE(app.seats(), u"S Sam, O Sophie, A Sara, B Ben"_s);
        app.type("26");
        QCOMPARE(app.text("story"), u"Eight: Sam +1."_s);
        QCOMPARE(app.text("progress"), u"Round 1 of 10"_s);
        QCOMPARE(app.gameFiles().size(), 3);
    }

    void theRulesShortcutWorksBeforeAGame() {
        SetupDriver app;
        app.choose("ruleSet", 4);
        app.press(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
        app.click("addRule");
        app.type("Hot\n");
        QCOMPARE(app.find<QComboBox>("ruleSet").currentText(), u"Share out doubles, with Hot"_s);
    }

    void aSeatIsDragged() {
        SetupDriver app(4);
        app.newGame();
        QWindow* window = app.window().windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {}, app.handleOf(0));
        for (const int seat : {1, 4, 2})
            QTest::mouseMove(window, app.handleOf(seat));
        QTest::mouseRelease(window, Qt::LeftButton, {}, app.handleOf(2));
        QCOMPARE(app.typed(), u"Ben Cy Ana Dev"_s);
    }

    void knownPeopleAreOneClickEach() {
        SetupDriver app(20);
        app.newGame();
        app.click("clearSeats");
        for (const QString& name : {u"Cy"_s, u"Ana"_s, u"Jo"_s, u"Dev"_s, u"Ana"_s})
            app.clickKnown(name);
        QCOMPARE(app.typed(), u"Cy Jo Dev"_s);
        app.chooseFromMenu("knownName", "Forget Ana");
        QCOMPARE(app.find("knownName").accessibleName(), u"Ben"_s);
        app.press(Qt::Key_Return);
        QCOMPARE(app.seats(), u"C Cy, J Jo, D Dev"_s);
    }

    void theReleasedSettingsLearnFromTheirLastGame() {
        SetupDriver app;
        const QString game = app.path("last.threeman");
        QCOMPARE(writeFile(game, readFile(QString::fromUtf8(SAMPLES_DIR "/format-1/every-entry.threeman"))), QString());
        QByteArray settings = readFile(QString::fromUtf8(SAMPLES_DIR "/settings-1.ini"));
        QCOMPARE(writeFile(app.path("settings.ini"), settings.replace("lastGame=", "lastGame=" + game.toUtf8())),
                 QString());
        app.restart();
        const QString seats = app.seats();
        const RuleSet rules = *app.game().state().rules;
        app.press(Qt::Key_1, Qt::ControlModifier); // They were saved with Ma-Jan in front.
        app.newGame();
        QVERIFY(app.scorekeeper().regulars.people().find(u"Zoë"_s) != nullptr);
        app.press(Qt::Key_Return);
        QCOMPARE(app.game().state().rolls, 0);
        QCOMPARE(app.seats(), seats);
        QCOMPARE(*app.game().state().rules, rules);
    }
};

TABLEMATE_TEST(SetupTest)
#include "setup_test.moc"
