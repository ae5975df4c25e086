#include "engine/base/files.h"
#include "engine/base/settings.h"

#include <QLockFile>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include "tests/support/file_size_limit.h"
#include "tests/support/test_registry.h"
#endif

using namespace tablemate;

class SettingsTest : public QObject {
    Q_OBJECT

    static inline const Setting<QString> kText{u"a/text"_s};
    static inline const Setting<QStringList> kNames{u"a/names"_s};
    static inline const NumberSetting<int> kNumber{u"z/number"_s};

private slots:
    void init() { QFile::remove(path_); }

    /// Waiting for a leftover lock ends in breaking it, so a lock that still stands was not waited for.
    void noLockHoldsUpAWrite() {
        for (const char* lock : {"", "1\ntablemate\nanother-computer\n"}) {
            QCOMPARE(writeFile(path_ + u".lock"_s, lock), QString());
            Settings(path_).set(kText, QString::fromUtf8(lock));
            QCOMPARE(Settings(path_).get(kText), QString::fromUtf8(lock));
            QCOMPARE(readFile(path_ + u".lock"_s), lock);
        }
    }

    void noDamagedLineStopsSaving() {
        QByteArrayList lines{"=======", "<<<<<<< HEAD", "=1",  "[]",       "[",      "/=1",
                             "a/=1",    "\\\\=1",       "%=%", "x=\"open", "[a]\n=2"};
        QRandomGenerator random(3);
        while (lines.size() < 200) {
            QByteArray& line = lines.emplace_back();
            for (int count = random.bounded(1, 9); count > 0; --count)
                line += "=[]/\\\"%;@ ,a\n\t\xFF"[random.bounded(15)];
        }
        for (const QByteArray& line : std::as_const(lines)) {
            const QString path = folder_.filePath(QString::fromLatin1(line.toHex())); // Qt keeps what it has read.
            QCOMPARE(writeFile(path, line + "\n[a]\ntext=old\n" + line + '\n'), QString());
            Settings settings(path);
            settings.set(kText, u"new"_s);
            QVERIFY2(settings.flush().isEmpty(), line.constData());
            QVERIFY2(Settings(path).get(kText) == "new"_L1, line.constData());
        }
    }

    void twoWindowsKeepEachOthersValues() {
        Settings first(path_);
        Settings second(path_);
        first.set(kNumber, 1);
        second.set(kNames, QStringList{u"Zoë"_s, u"a=b\nc"_s});
        first.flush();
        second.flush();
        QCOMPARE(Settings(path_).get(kNumber), 1);
        QCOMPARE(Settings(path_).get(kNames), (QStringList{u"Zoë"_s, u"a=b\nc"_s}));
    }

#ifdef Q_OS_UNIX
    void onlyTheUserCanReadThem() {
        const QFile::Permissions others = QFile::ReadGroup | QFile::ReadOther;
        Settings(path_).set(kNumber, 1);
        QVERIFY(QFile::exists(path_) && !QFile::permissions(path_).testAnyFlags(others));
        QVERIFY(QFile::setPermissions(path_, QFile::permissions(path_) | others));
        QCOMPARE(Settings(path_).get(kNumber), 1);
        QVERIFY(!QFile::permissions(path_).testAnyFlags(others));
    }

    void aFullDiskDamagesNothingAndIsMadeUp() {
        Settings settings(path_);
        settings.set(kNumber, 7);
        settings.flush();
        const QByteArray before = readFile(path_);
        settings.set(kText, QString(300, u'x'));
        for (int room = 0; room < 330; room += 3) {
            {
                const test::FileSizeLimit limit(room);
                settings.flush();
            }
            QCOMPARE(readFile(path_), before);
        }
        QTRY_COMPARE_WITH_TIMEOUT(Settings(path_).get(kText).size(), 300, 20'000);
    }
#endif

private:
    QTemporaryDir folder_;
    QString path_ = folder_.filePath(u"settings.ini"_s);
};

TABLEMATE_TEST(SettingsTest)
#include "settings_test.moc"
