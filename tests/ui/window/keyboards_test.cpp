#include "engine/formats/threeman/names.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QAbstractButton>
#include <QTabBar>
#include <QTest>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

/// Key events as other layouts send them: what the key types, with the code of its place.
class KeyboardsTest : public QObject {
    Q_OBJECT

    /// Each character of `typed` comes from the place that has the same character of `places` on a US keyboard.
    static void type(WindowDriver& app, QStringView typed, const char* places, Qt::KeyboardModifiers modifiers = {}) {
        const QByteArray codes = "??1234567890-=??qwertyuiop[]??asdfghjkl;'`??zxcvbnm,./";
        const int firstCode = QSysInfo::productType() == "windows"_L1 ? 0 : 8;
        for (qsizetype index = 0; index < typed.size(); ++index) {
            QKeyEvent press(QEvent::KeyPress, typed[index].toUpper().unicode(), modifiers,
                            static_cast<quint32>(codes.indexOf(places[index]) + firstCode), 0, 0, typed[index]);
            QSpontaneKeyEvent::setSpontaneous(&press); // Or Qt would look for a shortcut without the place.
            qApp->notify(app.front().focusWidget(), &press);
        }
    }

    static void keypad(WindowDriver& app, std::initializer_list<Qt::Key> keys) {
        for (const Qt::Key key : keys)
            app.press(key, Qt::KeypadModifier);
    }

private slots:
    void initTestCase() {
#ifdef Q_OS_MACOS
        QSKIP("The places have other codes here.");
#endif
        prepareApplication();
    }

    void theDigitRowRollsOnFrenchAndCzechLayouts() {
        WindowDriver app(3);
        type(app, u"é-", "26");
        type(app, u"+ž", "16");
        QCOMPARE(app.standings(), u"Ben 0, Cy 0, Ana 1"_s);
        QCOMPARE(app.game().state().rolls, 2);
        type(app, u"²", "`");
        QVERIFY(app.scorekeeper().input.half().isEmpty());
    }

    void shiftedSignsKeepTheirMeaning() {
        WindowDriver app(3);
        type(app, u"*", "8", Qt::ShiftModifier);
        QCOMPARE(app.text("prompt"), u"Who has the dice?"_s);
    }

    void theTabsChangeByPlace() {
        WindowDriver app;
        type(app, u"é", "2", Qt::ControlModifier);
        QCOMPARE(app.find<QTabBar>("games").currentIndex(), 1);
        type(app, u"&é\"", "123");
        QCOMPARE(app.text("handField"), u"123"_s);
        type(app, u"ч", "x");
        QVERIFY(app.find<QAbstractButton>("markSeen").isChecked());
        type(app, u"+", "1", Qt::ControlModifier);
        QCOMPARE(app.find<QTabBar>("games").currentIndex(), 0);
    }

    void lettersPick_data() {
        QTest::addColumn<QString>("names");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QByteArray>("place");
        QTest::addColumn<QString>("picked");
        const auto add = [](const char* row, const QString& names, const QString& typed, const char* place,
                            const QString& picked) {
            QTest::newRow(row) << names << typed << QByteArray(place) << picked;
        };
        add("Russian, by place", u"Ana,Ben,Cy"_s, u"и"_s, "b", u"Ben"_s);
        add("Greek, a sign in a letter's place", u"Ana,Quinn"_s, u";"_s, "q", u"Quinn"_s);
        add("French, as typed", u"Quinn,Ana"_s, u"a"_s, "q", u"Ana"_s);
        add("an initial with no letter's place", u"Анна,Борис"_s, u"б"_s, ",", u"Борис"_s);
        add("a Greek initial with an accent", u"Νίκος,Έλλη"_s, u"ε"_s, "e", u"Έλλη"_s);
        add("an initial before a saved letter", u"Иван,Борис"_s, u"и"_s, "b", u"Иван"_s);
        add("a key that begins two names waits for more", u"Иван,Ben"_s, u"и"_s, "b", {});
        add("which may be in either script", u"Иван,Ben"_s, u"иу"_s, "be", u"Ben"_s);
        add("a shared initial picks nobody", u"Вера,Борис,Богдан"_s, u"б"_s, ",", {});
    }

    void lettersPick() {
        QFETCH(const QString, names);
        QFETCH(const QString, typed);
        QFETCH(const QByteArray, place);
        WindowDriver app;
        app.window().startGame({seatPeople(names.split(u','))});
        app.type("44");
        type(app, typed, place.constData());
        const State& state = app.game().state();
        QTEST(isPick(state.due()) ? QString() : toText(state.player(state.diceHolder()).name), "picked");
    }

    void aKeypadWithoutNumLockIsEnough() {
        WindowDriver app(3);
        app.find("standings").setFocus();
        keypad(app, {Qt::Key_Left, Qt::Key_Left});
        QCOMPARE(app.text("prompt"), u"Ana picks who rolls for points"_s);
        keypad(app, {Qt::Key_Right, Qt::Key_Right, Qt::Key_Enter, Qt::Key_Clear, Qt::Key_PageDown});
        QCOMPARE(app.standings(), u"Ana 0, Ben 0, Cy 8"_s);
        keypad(app, {Qt::Key_Delete, Qt::Key_Enter});
        QVERIFY(app.game().state().ended);
    }
};

TABLEMATE_TEST(KeyboardsTest)
#include "keyboards_test.moc"
