#include "engine/base/files.h"
#include "engine/base/text.h"
#include "tests/support/test_registry.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

using namespace tablemate;

namespace {

/// Each layer, and the layers just below it. A file that is not named belongs to the nearest folder that is.
const QMap<QString, QString> kLayers{
    {u"engine/include"_s, u""_s},
    {u"engine/threeman"_s, u""_s},
    {u"engine/majan"_s, u""_s},
    {u"engine/base"_s, u""_s},
    {u"engine/formats"_s, u"engine/base"_s},
    {u"engine/formats/threeman"_s, u"engine/formats engine/threeman"_s},
    {u"engine/formats/majan"_s, u"engine/formats engine/majan"_s},
    {u"engine/scorekeeper/wording"_s, u"engine/formats/threeman"_s},
    {u"engine/scorekeeper/storage"_s, u"engine/formats/threeman"_s},
    {u"engine/scorekeeper/live"_s, u"engine/scorekeeper/storage"_s},
    {u"engine/scorekeeper/people"_s, u"engine/scorekeeper/live"_s},
    {u"engine/scorekeeper/stats"_s, u"engine/scorekeeper/people"_s},
    {u"engine/scorekeeper/reports"_s, u"engine/scorekeeper/live engine/scorekeeper/wording"_s},
    {u"engine/scorekeeper/input"_s, u"engine/scorekeeper/reports"_s},
    {u"engine/scorekeeper/show"_s, u"engine/scorekeeper/input"_s},
    {u"engine/scorekeeper"_s, u"engine/scorekeeper/input engine/scorekeeper/show engine/scorekeeper/stats"_s},
    {u"ui/platform"_s, u"engine/base"_s},
    {u"ui/style"_s, u"engine/formats"_s},
    {u"ui/widgets"_s, u"ui/platform ui/style"_s},
    {u"ui/sound"_s, u"engine/scorekeeper"_s},
    {u"ui/phone"_s, u"engine/scorekeeper"_s},
    {u"ui/threeman"_s, u"ui/phone ui/widgets"_s},
    {u"ui/threeman/screens"_s, u"ui/threeman"_s},
    {u"ui/threeman/three_man_tab"_s, u"ui/threeman/screens"_s},
    {u"ui/majan"_s, u"engine/formats/majan ui/widgets"_s},
    {u"ui/window"_s, u"ui/majan ui/sound ui/threeman/three_man_tab"_s},
    {u"app"_s, u"ui/window"_s},
};

QString layerOf(const QString& file) {
    QString path = file.section(u'.', 0, 0);
    while (!path.isEmpty() && !kLayers.contains(path))
        path = path.section(u'/', 0, -2);
    return path;
}

bool mayInclude(const QString& layer, const QString& other) {
    return layer == other || std::ranges::any_of(kLayers[layer].split(u' ', Qt::SkipEmptyParts),
                                                 [&](const QString& below) { return mayInclude(below, other); });
}

} // namespace

class IncludesTest : public QObject {
    Q_OBJECT

private slots:
    void everyIncludeRunsDownwards() {
        const QDir top(QString::fromUtf8(SAMPLES_DIR "/../.."));
        const QRegularExpression include(uR"x(#include "(.+\.h)")x"_s);
        QStringList upward;
        int includes = 0;
        for (const QString& folder : {u"app"_s, u"engine"_s, u"ui"_s}) {
            for (QDirIterator files(top.filePath(folder), {u"*.h"_s, u"*.cpp"_s}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString path = top.relativeFilePath(files.next());
                for (const QRegularExpressionMatch& found :
                     include.globalMatch(QString::fromUtf8(readFile(files.filePath())))) {
                    ++includes;
                    if (layerOf(path).isEmpty() || !mayInclude(layerOf(path), layerOf(found.captured(1))))
                        upward << path + u" includes "_s + found.captured(1);
                }
            }
        }
        QCOMPARE(upward, QStringList());
        QVERIFY(includes > 500);
    }

    void theGamesAndTheEngineCannotReachUp() {
        QVERIFY(!mayInclude(u"ui/majan"_s, u"engine/threeman"_s) && !mayInclude(u"ui/threeman"_s, u"engine/majan"_s));
        QVERIFY(!mayInclude(u"engine/scorekeeper"_s, u"ui/widgets"_s) &&
                !mayInclude(u"engine/majan"_s, u"engine/base"_s));
    }
};

TABLEMATE_TEST(IncludesTest)
#include "includes_test.moc"
