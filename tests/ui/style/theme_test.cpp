#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "ui/style/theme.h"

#include <QTest>

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

class ThemeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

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
};

TABLEMATE_TEST(ThemeTest)
#include "theme_test.moc"
