#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QMenu>
#include <QTest>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

class CallsTest : public QObject {
    Q_OBJECT

    static QMenu& openSoundMenu(WindowDriver& app) {
        app.goThroughMenus("vo");
        return dynamic_cast<QMenu&>(app.front());
    }

    static QString saidAfter(WindowDriver& app, const char* keys) {
        app.speaker().said.clear();
        app.type(keys);
        return app.speaker().said.join(u" | ");
    }

private slots:
    void initTestCase() { prepareApplication(); }

    void callsAreFewWordsAndOnlyWhenSomeoneScoresOrMustAct() {
        WindowDriver app(3);
        QCOMPARE(saidAfter(app, "16"), QString());
        app.goThroughMenus("voa");
        app.restart();
        QCOMPARE(saidAfter(app, "16"), u"Seven, Cy."_s);
        QCOMPARE(saidAfter(app, "26"), QString());
        QCOMPARE(saidAfter(app, "23"), u"Three, Ana. Social, everyone."_s);
        QCOMPARE(saidAfter(app, "44c66"), u"Ben picks who rolls for points. | Cy rolls for points. | Cy, 12."_s);
        QCOMPARE(saidAfter(app, "-c"), u"Cy, minus 1."_s);
        QCOMPARE(saidAfter(app, ".\n"), u"Ben wins."_s);
    }

    void anUndoOrACorrectionIsCalledOnceByItsOutcome() {
        WindowDriver app(3);
        app.settings().set(setting::kCalls, true);
        app.type("161616");
        QCOMPARE(saidAfter(app, "\b"), u"Undone. Cy has 2. Ana rolls."_s);
        app.speaker().said.clear();
        app.submit(Fix{Correction{.target = {1}, .move = Roll{{5, 6}}}, true});
        app.front();
        QCOMPARE(app.speaker().said, QStringList{u"Corrected. Ben has 1. Cy has 1. Ana rolls."_s});
    }

    void theOutcomeIsHeardWhenTheDiceSettleOrAtTheNextKey() {
        WindowDriver app(3);
        app.settings().set(setting::kCalls, true);
        app.settings().set(setting::kSpeed, AnimationSpeed::Slow);
        QTest::keyClicks(app.window().focusWidget(), u"16"_s);
        QTRY_COMPARE(app.speaker().said, QStringList{u"Seven, Cy."_s});
        QCOMPARE(app.speaker().heard.back(), Cue::PointsGiven);
        QCOMPARE(saidAfter(app, "561"), u"Eleven, Ben."_s);
    }

    void withNoVoiceTheChoiceSaysWhy() {
        WindowDriver app(2);
        app.speaker().voiceLanguage = QLocale::Welsh;
        app.settings().set(setting::kCalls, true);
        const QList<QAction*> modes = openSoundMenu(app).actions();
        QCOMPARE(modes.at(2)->text(), u"No calls: this system has no English voice"_s);
        QVERIFY(!modes.at(2)->isEnabled() && modes.at(1)->isChecked());
    }
};

TABLEMATE_TEST(CallsTest)
#include "calls_test.moc"
