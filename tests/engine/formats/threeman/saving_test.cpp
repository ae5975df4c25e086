#include "engine/base/files.h"
#include "engine/formats/threeman/journal.h"
#include "engine/formats/threeman/rule_library.h"
#include "engine/scorekeeper/storage/game_file.h"
#include "tests/support/random_game.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include "tests/support/file_size_limit.h"
#include "tests/support/test_registry.h"
#endif

using namespace tablemate;
using namespace tablemate::test;
using namespace tablemate::threeman;

namespace {

QByteArray sampleGame() {
    return readFile(QString::fromUtf8(SAMPLES_DIR "/format-1/every-entry.threeman"));
}

QByteArray inNewestVersion(QByteArray file) {
    return file.replace("\"version\":1", "\"version\":" + QByteArray::number(kJournalVersion));
}

QByteArray eachLine(const std::function<QByteArray(QByteArray)>& change) {
    QByteArray changed;
    for (const QByteArray& line : sampleGame().trimmed().split('\n'))
        changed += change(line) + "\r\n";
    return changed;
}

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void saveThenLoadChangesNothing() {
        for (unsigned seed = 0; seed < 200; ++seed) {
            RandomGame random(seed);
            Game game(random.setup());
            QByteArray file = headerLine(game.setup());
            for (int count = 0; count < 100; ++count) {
                if (random.below(6) == 0 && game.undo())
                    file += undoLine();
                else if (random.below(3) == 0 && game.redo())
                    file += redoLine();
                else
                    file += entryLine(random.addTo(game));
            }
            Journal loaded = readJournal(file);
            QCOMPARE(loaded.problem, QString());
            QCOMPARE(loaded.content, file);
            QCOMPARE(*loaded.game.state().rules, *game.state().rules);
            QCOMPARE(dump(loaded.game.timeline()), dump(game.timeline()));
            QCOMPARE(loaded.game.redo(), game.redo());
            QCOMPARE(dump(loaded.game.timeline()), dump(game.timeline()));
        }
    }

    void version1Opens_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::newRow("as saved") << sampleGame();
        QTest::newRow("no last newline") << sampleGame().trimmed();
        QTest::newRow("Notepad") << QByteArray("\xEF\xBB\xBF" +
                                               eachLine([](const QByteArray& line) { return line + " \r\n"; }));
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)
                .encode(QString::fromUtf8(sampleGame())));
    }

    void version1Opens() {
        QFETCH(const QByteArray, file);
        const Journal journal = readJournal(file);
        QCOMPARE(journal.problem, QString());
        QCOMPARE(pointsOf(journal.game), "4 9 12 6");
        QCOMPARE(journal.game.state().player(2).name, "Zoë 🎲");
        QVERIFY(journal.game.redoable());
        QCOMPARE(journal.content, inNewestVersion(sampleGame()));
    }

    void aGameThatAnotherProgramMangledNamesTheLine() {
        const auto problemWith = [](const QByteArray& file) {
            try {
                return readJournal(file).problem;
            } catch (const InputError& error) {
                return error.message();
            }
        };
        const QByteArray mailed = eachLine([](const QByteArray& line) { return "> " + line; });
        const QByteArray inCells = eachLine([](QByteArray line) { return '"' + line.replace("\"", "\"\"") + '"'; });
        for (const QByteArray& file : {mailed, inCells})
            QCOMPARE(problemWith(file), u"Line 1 is not the header of a Tablemate game."_s);
        QVERIFY(problemWith(sampleGame().replace("Zo\\u00eb", "Zo\xEB")).startsWith(u"Line "));
    }

    void aLineTornAnywhereIsDropped() {
        const QByteArray whole = sampleGame();
        for (qsizetype length = whole.indexOf('\n'); length < whole.size(); ++length) {
            const Journal journal = readJournal(whole.left(length));
            const bool atLineEnd = whole[length] == '\n' || whole[length - 1] == '\n';
            QCOMPARE(journal.health, atLineEnd ? Journal::Health::Whole : Journal::Health::TornLastLine);
            QCOMPARE(journal.content, inNewestVersion(whole.left(whole.lastIndexOf('\n', length) + 1)));
        }
    }

    void damageNamesTheLine() {
        for (const char* bad : {"garbage", "{\"die1\":1", R"({"type":"dance","id":2,"time":0})", R"({"type":"redo"})",
                                R"({"type":"roll","id":2,"time":0,"die1":7,"die2":1})",
                                R"({"type":"roll","id":2,"time":0,"die1":1.5,"die2":1})",
                                R"({"type":"roll","id":2,"time":0,"die1":"1","die2":1})",
                                R"({"type":"roll","id":3,"time":0,"die1":1,"die2":1})",
                                R"({"type":"leave","id":2,"time":0,"player":-7})"}) {
            QByteArrayList lines = sampleGame().split('\n');
            lines[2] = bad;
            const Journal journal = readJournal(lines.join('\n'));
            QCOMPARE(journal.health, Journal::Health::Damaged);
            QVERIFY2(journal.problem.startsWith(u"Line 3 "), qPrintable(journal.problem));
            QCOMPARE(journal.game.timeline().size(), 1);
        }
    }

    void aBadEntryThatWasUndoneIsRefusedOnlyWhenRedone() {
        const QByteArray file = headerLine(setupFor(2)) + entryLine({1, 0, Roll{{7, 1}}}) + undoLine();
        Journal journal = readJournal(file);
        QCOMPARE(journal.health, Journal::Health::Whole);
        QVERIFY_THROWS_EXCEPTION(Refused, journal.game.redo());
        QCOMPARE(journal.game.timeline().size(), 0);
        QCOMPARE(readJournal(file + redoLine()).problem, u"Line 2 is damaged: A die shows 1 to 6."_s);
    }

    void aGameAtTheEntryLimitCanStillBeEnded() {
        Game game(setupFor(2));
        while (game.nextId() <= kMaxEntries)
            game.add(SetRoller{0}, 0);
        QCOMPARE(refusalTo(game, Roll{{1, 4}}), Refusal::TooManyEntries);
        game.add(End{}, 0);
        QVERIFY(game.state().ended);
    }

    void whateverTextIsAcceptedReadsBack() {
        const std::u16string_view odd(u"\uFEFF\uFFFE\uFFFF\u200B\u200D\u202E\u2028\u00A0\u0301\xD83C\xDFB2\0\x1A\n\r\t "
                                      u"\"\\,;>%1a\u00E9\u674E",
                                      27);
        RandomGame random(3);
        const auto text = [&] {
            QString typed;
            for (int count = random.below(4); count > 0; --count)
                typed += odd[static_cast<std::size_t>(random.below(static_cast<int>(odd.size())))];
            return typed;
        };
        for (int round = 0; round < 3000; ++round) {
            Game game({.people = seatPeople({text(), text()})});
            QByteArray file = headerLine(game.setup());
            const Rule rule{text().toStdString(), {Trigger::Kind::Doubles}, Effect::Say, {}, 1, text().toStdString()};
            for (const Action& action : std::initializer_list<Action>{
                     Join{personFor(game.state(), text())}, Rename{0, text().toStdString()},
                     Adjust{1, 1, text().toStdString()},
                     SetRules{std::make_shared<RuleSet>(RuleSet{text().toStdString(), {rule}})}})
                if (!refusalTo(game, action))
                    file += entryLine(*game.undoable());
            const Journal journal = readJournal(file);
            QCOMPARE(journal.problem, QString());
            QSet<QString> looks;
            for (const Player& player : game.state().players)
                looks << comparableName(toText(player.name));
            if (looks.size() == game.state().playerCount()) // Names that look alike are numbered.
                QCOMPARE(dump(journal.game.timeline()), dump(game.timeline()));
        }
        QCOMPARE(seatPeople({u"\uFEFF"_s, u" \u200B"_s}), (std::vector<Person>{{"Player 1", 'P'}, {"Player 2", 'L'}}));
    }

    void textsThatFormat1SavedEmptyOpen() {
        QByteArray file = sampleGame();
        for (const char* name : {R"("Ben")", R"("Dev")", R"("Floor")", R"("Zo\u00eb \ud83c\udfb2")"})
            file.replace(name, R"("")");
        const Journal journal = readJournal(
            file.replace(R"("effect":"points","name":"Eleven")", R"("effect":"say","text":"","name":"Eleven")"));
        QCOMPARE(journal.problem, QString());
        QCOMPARE(journal.game.state().player(1).name, "?");
    }

    void aNewerVersionIsRefused() {
        try {
            readJournal(sampleGame().replace("\"version\":1", "\"version\":99"));
            QFAIL("accepted");
        } catch (const InputError& error) {
            QVERIFY(error.message().contains(u"newer Tablemate"));
        }
    }

    void oversizedFilesAreRefused() {
        QFile file(folder_.filePath(u"large"_s));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.resize(kMaxFileBytes + 1));
        QVERIFY_THROWS_EXCEPTION(InputError, readFile(file.fileName()));
    }

    void oneWriterAtATime() {
        const QString path = folder_.filePath(u"shared.threeman"_s);
        QCOMPARE(writeFile(path + u".lock"_s, {}), QString()); // As a kill can leave it.
        GameFile first(path);
        first.append("one\n");
        GameFile second(path);
        QVERIFY(!first.isOpenElsewhere() && second.isOpenElsewhere());
        second.append("two\n");
        QCOMPARE(second.status(), GameFile::Status::Replaced);
        QCOMPARE(readFile(path), "one\n");
    }

    void savingWaitsForTheFolder() {
        const QString obstacle = folder_.filePath(u"blocked"_s);
        QCOMPARE(writeFile(obstacle, {}), QString());
        GameFile file(obstacle + u"/game.threeman"_s);
        file.append("one\n");
        QVERIFY(!file.error().isEmpty());
        QVERIFY(QFile::remove(obstacle));
        file.check();
        QCOMPARE(readFile(file.path()), "one\n");
    }

#ifdef Q_OS_UNIX
    void failedWritesDamageNothingAndCatchUp() {
        GameFile file(folder_.filePath(u"full.threeman"_s));
        file.append("one\n");
        QString replaceError;
        {
            const FileSizeLimit limit(6);
            file.append("two\n");
            file.append("three\n");
            replaceError = writeFile(file.path(), "far too long");
        }
        QVERIFY(!file.error().isEmpty() && !replaceError.isEmpty());
        QCOMPARE(readFile(file.path()), "one\n");
        file.check();
        QCOMPARE(file.error(), QString());
        QCOMPARE(readFile(file.path()), "one\ntwo\nthree\n");
    }
#endif

    void ruleSetsOfVersion1Open() {
        const RuleLibrary library(QString::fromUtf8(SAMPLES_DIR "/rule-sets-1.json"));
        QCOMPARE(library.problem(), QString());
        QCOMPARE(library.sets().at(0)->name, "Kitchen");
        QCOMPARE(library.sets().at(0)->rules.back(),
                 (Rule{"Floor", {Trigger::Kind::Button}, Effect::Points, Target::Roller, 2}));
    }

    void ruleSetsOfVersion2Open() {
        const RuleLibrary library(QString::fromUtf8(SAMPLES_DIR "/rule-sets-2.json"));
        QCOMPARE(library.problem(), QString());
        QCOMPARE(library.sets().at(0)->rules,
                 (std::vector<Rule>{
                     {"Run", {Trigger::Kind::Streak, 3, 0, Trigger::By::Others}, Effect::TakeHat, Target::Left},
                     {"Six", {Trigger::Kind::Face, 6}, Effect::Points, Target::SharedOut, 2, {}, Amount::EachDie}}));
    }

    void ruleSetsOfVersion3Open() {
        const RuleLibrary library(QString::fromUtf8(SAMPLES_DIR "/rule-sets-3.json"));
        QCOMPARE(library.problem(), QString());
        const std::vector<Rule>& rules = library.sets().at(0)->rules;
        QVERIFY(rules.at(0).instead && rules.at(0).leavesDice);
        QCOMPARE(rules.at(1).question, "Who has the thumb?");
        QCOMPARE(rules.at(2).title, "thumb master");
    }

    void ruleSetsOfVersion4Open() {
        const RuleLibrary library(QString::fromUtf8(SAMPLES_DIR "/rule-sets-4.json"));
        QCOMPARE(library.problem(), QString());
        QCOMPARE(library.sets().at(0)->matched, Matched::GiverTakes);
        QCOMPARE(library.sets().at(0)->besideHat, BesideHat::Always);
        QCOMPARE(library.sets().at(1)->matched, Matched::Nobody);
        QCOMPARE(library.sets().at(1)->besideHat, BesideHat::AtStart);
    }

    void ruleSetsAreSavedInTheNewestVersion() {
        const QString path = folder_.filePath(u"versions.json"_s);
        QCOMPARE(writeFile(path, readFile(QString::fromUtf8(SAMPLES_DIR "/rule-sets-1.json"))), QString());
        RuleLibrary library(path);
        QCOMPARE(library.save(*preset("Share out doubles")), QString());
        QVERIFY(readFile(path).contains("\"version\":4"));
        QCOMPARE(*RuleLibrary(path).sets().at(1), *preset("Share out doubles"));
    }

    void unreadableRuleSetsAreNeverOverwritten() {
        const QString path = folder_.filePath(u"rules.json"_s);
        QCOMPARE(writeFile(path, "{broken"), QString());
        RuleLibrary library(path);
        QVERIFY(!library.problem().isEmpty());
        QCOMPARE(library.save(*preset("Nine across")), QString());
        QCOMPARE(*RuleLibrary(path).sets().at(0), *preset("Nine across"));
        QCOMPARE(readFile(path + u".damaged"_s), "{broken");

        QCOMPARE(writeFile(path, "{\"version\":5}"), QString());
        QVERIFY(library.save(*classic()).contains(u"newer"));
        QCOMPARE(readFile(path), "{\"version\":5}");
    }

private:
    QTemporaryDir folder_;
};

TABLEMATE_TEST(SavingTest)
#include "saving_test.moc"
