#include "engine/base/files.h"
#include "tests/support/test_registry.h"
#include "tests/support/tour.h"
#include "ui/phone/page_words.h"
#include "ui/platform/language.h"

#include <QAbstractButton>
#include <QLabel>
#include <QTest>
#include <QXmlStreamReader>

using namespace tablemate;
using namespace tablemate::test;

class LanguagesTest : public QObject {
    Q_OBJECT

    struct Message {
        QString source, translation;
    };

    static QList<Message> catalogue() {
        QXmlStreamReader xml(readFile(QString::fromUtf8(SAMPLES_DIR "/../../resources/translations/tablemate_ja.ts")));
        QList<Message> messages;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"source")
                messages << Message{xml.readElementText()};
            else if (xml.name() == u"translation")
                messages.back().translation = xml.readElementText(QXmlStreamReader::IncludeChildElements);
        }
        return messages;
    }

    /// The placeholders and the mnemonic.
    static QString marksOf(const QString& text) {
        static const QRegularExpression mark(uR"(%L?[1-9n]|&\w)"_s);
        QStringList marks;
        for (const QRegularExpressionMatch& match : mark.globalMatch(text))
            marks << match.captured().toUpper();
        marks.sort();
        marks.removeDuplicates();
        return marks.join(u' ');
    }

    /// 0 is "As the system".
    static void chooseLanguage(WindowDriver& app, int choice) {
        app.goThroughMenus("vn");
        for (int step = 0; step < choice; ++step)
            app.press(Qt::Key_Down);
        app.press(Qt::Key_Return);
    }

    /// A game with unnamed players and changed rules.
    static QByteArray gameSavedIn(const QString& language) {
        WindowDriver app;
        app.settings().set(setting::kLanguage, language);
        app.restart();
        app.click("editRules");
        app.clickTab("ruleTabs", 1);
        app.click("ruleLine");
        app.click("down");
        app.click("confirm");
        app.click("start");
        app.type("4516");
        return readFile(app.gameFiles().first());
    }

private slots:
    void initTestCase() {
        prepareApplication();
        if (ui::languages().size() == 1)
            QSKIP("Built without Linguist's tools.");
    }

    void everyMessageKeepsItsPlaceholders() {
        const QList<Message> messages = catalogue();
        QVERIFY(messages.size() > 1000);
        for (const auto& [source, translation] : messages) {
            QVERIFY2(!translation.trimmed().isEmpty(), qPrintable(source));
            QVERIFY2(marksOf(translation) == marksOf(source), qPrintable(source));
        }
    }

    void aNewLanguageTakesEffectAtTheNextStart() {
        WindowDriver app(3);
        app.type("22");
        chooseLanguage(app, 2);
        QCOMPARE(app.text("rollForMe"), u"Roll for me"_s);
        QCOMPARE(app.text("bannerAction"), u"今すぐ再起動"_s);
        app.type("b");
        QVERIFY(!app.window().wantsRestart());
        app.click("bannerAction");
        QVERIFY(app.window().wantsRestart() && app.window().isHidden());

        app.restart();
        QCOMPARE(app.text("prompt"), u"Benの得点ロールです"_s);
        QCOMPARE(phone::pageLanguage(), u"ja"_s);
        chooseLanguage(app, 0);
        QCOMPARE(app.text("bannerAction"), u"Restart now"_s);
        chooseLanguage(app, 2);
        QVERIFY(!app.shows("restartOffer"));
        QCOMPARE(app.gameFiles().size(), 1);
    }

    void theSystemsLanguageIsFollowedIfThereIsACatalogue() {
        const auto restore = qScopeGuard([usual = ui::systemLocale()] { ui::setSystemLocale(usual); });
        ui::setSystemLocale(QLocale(QLocale::Japanese));
        QCOMPARE(WindowDriver(2).text("prompt"), u"Anaの番です"_s);
        ui::setSystemLocale(QLocale(QLocale::Polish));
        QCOMPARE(WindowDriver(2).text("prompt"), u"Ana rolls"_s);
    }

    void noPageShowsEnglishInJapanese() {
        QSet<QString> english;
        for (const auto& [source, translation] : catalogue())
            if (source != translation)
                english << source;
        WindowDriver app;
        chooseLanguage(app, 2);
        app.restart();
        QStringList left;
        tour(app, [&](const QString&) {
            for (const QWidget* widget : app.front().findChildren<QWidget*>())
                for (const QString& text :
                     {widget->accessibleName(), widget->toolTip(),
                      widget->inherits("QLineEdit") ? QString() : widget->property("text").toString()})
                    // Qt's own catalogue, which has the standard buttons, need not be installed.
                    if (english.contains(text) && !widget->parent()->inherits("QDialogButtonBox"))
                        left << text;
        });
        left.removeDuplicates();
        QCOMPARE(left.join(u"; "), QString());
    }

    void savedGamesAreTheSameInEveryLanguage() {
        const QByteArray saved = gameSavedIn(u"ja"_s);
        QVERIFY(saved.contains("Player 1") && saved.contains("House rules"));
        QCOMPARE(saved, gameSavedIn(u"en"_s));
    }
};

TABLEMATE_TEST(LanguagesTest)
#include "languages_test.moc"
