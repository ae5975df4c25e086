#include "engine/base/files.h"
#include "engine/base/settings.h"
#include "tests/support/test_list.h"

#include <QLockFile>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include "tests/support/file_size_limit.h"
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
