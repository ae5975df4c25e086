#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QAccessible>
#include <QPushButton>
#include <QTest>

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

class TabOrderTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void everyScreenFitsAndWorksByKeyboard() {
        WindowDriver app(20, preset("Doubles bounce back"));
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
            [&] {
                app.replay();
                app.click("play");
            },
            [&] { app.click("leave"), app.finishGame(); },
            control(Qt::Key_N),
            control(Qt::Key_N, Qt::ShiftModifier),
            [&] { app.press(Qt::Key_F1); },
            afterClosing(control(Qt::Key_G)),
            tab("historyTabs", 1),
            [&] { app.choose("period", 4), app.clickTab("historyTabs", 2); },
            [&] { app.window().showHand(readHand(u"1112233444555 seen 16 discarded 2")); },
            tab("maJanPages", 1),
            [&] { app.click(app.find("hints"), QPoint(8, 10)), app.type("v"); },
            tab("playModes", 1),
            [&] { app.type("0123456789"); },
            tab("maJanPages", 2),
            tab("maJanPages", 3),
            [&] { app.click("practiceMore"); },
            [&] { app.click("showScores"); },
        };
        for (std::size_t screen = 0; screen < ways.size(); ++screen) {
            ways[screen]();
            QTRY_VERIFY(!app.shows("reopen") || app.find("reopen").isEnabled());
            const QString fault = firstFault(app);
            QVERIFY2(fault.isEmpty(), qPrintable(fillIn(u"screen %1: %2"_s, screen, fault)));
        }
    }
};

TABLEMATE_TEST(TabOrderTest)
#include "tab_order_test.moc"
