#include "tests/support/test_registry.h"
#include "tests/support/tour.h"
#include "ui/platform/language.h"
#include "ui/style/scale.h"
#include "ui/widgets/scrolling.h"

#include <QPushButton>
#include <QScrollBar>
#include <QTest>

using namespace tablemate;
using namespace tablemate::test;

class ScreensTest : public QObject {
    Q_OBJECT

    /// Names the buttons that are cut off or squeezed, other than in a list that scrolls.
    static QStringList damagedButtons(QWidget& top) {
        QStringList damaged;
        for (const QPushButton* button : top.findChildren<QPushButton*>()) {
            const QWidget* around = button;
            while (around != nullptr && !around->inherits("QScrollArea"))
                around = around->parentWidget();
            if (!button->isVisible() || button->window() != &top ||
                (around != nullptr && around->objectName() != "overflow"_L1))
                continue;
            const bool isSqueezed =
                button->width() < button->fontMetrics().horizontalAdvance(button->text().remove(u'&'));
            if (isSqueezed || button->visibleRegion().boundingRect() != button->rect())
                damaged << button->text();
        }
        return damaged;
    }

    static int textHeight(const QWidget& widget) { return QFontInfo(widget.font()).pixelSize(); }

private slots:
    void initTestCase() { prepareApplication(); }

    void everyPageAndDialogWorksAt900By480_data() {
        QTest::addColumn<QString>("language");
        for (const ui::Language& language : ui::languages())
            QTest::newRow(qPrintable(language.code)) << language.code;
    }

    void everyPageAndDialogWorksAt900By480() {
        QFETCH(QString, language);
        WindowDriver app;
        app.settings().set(setting::kLanguage, language);
        app.restart();
        app.window().resize(900, 480);
        QStringList faults;
        tour(app, [&](const QString& stop) {
            QWidget& top = app.front();
            top.resize(top.size().boundedTo(&top == &app.window() ? QSize(900, 480) : QSize(892, 444)));
            const auto* body = app.front().findChild<ui::ScrollWhenNeeded*>();
            if (top.width() > 900 || top.height() > 480 || body->horizontalScrollBar()->maximum() > 0)
                faults << stop + u" is too large"_s;
            if (&top == &app.window() && body->verticalScrollBar()->maximum() > 0)
                faults << stop + u" scrolls"_s;
            for (const QString& button : damagedButtons(top))
                faults << stop + u": "_s + button;
        });
        QCOMPARE(faults.join(u"; "), QString());
    }

    void textFollowsTheKeysAndIsRemembered() {
        WindowDriver app(3);
        const auto sizes = [&] {
            return QList{textHeight(app.find("rollForMe")), textHeight(app.find("details")),
                         app.find("rollForMe").height()};
        };
        const QList<int> usual = sizes();
        app.press(Qt::Key_Plus, Qt::ControlModifier);
        app.press(Qt::Key_Equal, Qt::ControlModifier);
        const QList<int> large = sizes();
        QVERIFY(std::ranges::equal(large, usual, std::greater()));
        app.restart();
        QCOMPARE(sizes(), large);
        app.press(Qt::Key_Minus, Qt::ControlModifier);
        QVERIFY(sizes().front() > usual.front() && sizes().front() < large.front());
        app.press(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(sizes(), usual);
    }

    void whatLargeTextPushesOutCanBeScrolledTo() {
        WindowDriver app(3);
        app.window().resize(900, 480);
        for (int step = 0; step < 9; ++step)
            app.press(Qt::Key_Plus, Qt::ControlModifier);
        auto& page = app.find<ui::ScrollWhenNeeded>("overflow");
        QCOMPARE(app.window().size(), QSize(900, 480));
        page.ensureWidgetVisible(&app.find("undo"));
        app.type("45");
        app.click("undo");
        QCOMPARE(app.game().state().rolls, 0);
    }

    void aSmallScoreboardListsEveryone() {
        WindowDriver app(20);
        app.press(Qt::Key_B, Qt::ControlModifier);
        const QWidgetList windows = QApplication::topLevelWidgets();
        QWidget* board = *std::ranges::find(windows, u"scoreboard"_s, &QWidget::objectName);
        board->resize(800, 450);
        app.front();
        const auto* standings = board->findChild<QAbstractItemView*>(u"standings"_s);
        const QRect last = standings->visualRect(standings->model()->index(19, 0));
        QVERIFY(standings->viewport()->visibleRegion().boundingRect().contains(last));
    }

    void controlsGrowWithTheWindow() {
        WindowDriver app;
        const int usual = app.find("editRules").height();
        app.window().resize(1920, 1050);
        QVERIFY(app.find("editRules").height() > usual * 1.2);
        app.window().resize(1024, 640);
        QCOMPARE(app.find("editRules").height(), usual);
    }

    void textFollowsTheSystemsFont() {
        const QFont usual = QApplication::font();
        QFont large = usual;
        large.setPointSize(18);
        ui::setSystemFont(large);
        const auto restore = qScopeGuard([&] { ui::setSystemFont(usual); });
        WindowDriver app(3);
        app.window().resize(1366, 745);
        app.type("45");
        QCOMPARE(textHeight(app.find("details")), QFontInfo(large).pixelSize());
        const auto& log = app.find<QAbstractItemView>("log");
        QVERIFY(log.visualRect(log.model()->index(0, 0)).height() > 3 * textHeight(app.find("details")));
        QCOMPARE(damagedButtons(app.front()), QStringList());
    }

    void twelvePlayersNeedNoScrolling() {
        WindowDriver app(12);
        app.window().resize(1366, 700);
        const auto& standings = app.find<QAbstractItemView>("standings");
        QCOMPARE(standings.verticalScrollBar()->maximum() + standings.horizontalScrollBar()->maximum(), 0);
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
};

TABLEMATE_TEST(ScreensTest)
#include "screens_test.moc"
