#include "engine/base/settings.h"

#include "engine/base/files.h"

#include <QDir>
#include <QSettings>
#include <QTemporaryDir>

namespace tablemate {
namespace {

const NumberSetting<int> kVersion{u"version"_s};
constexpr int kSettingsVersion = 1;
constexpr int kWriteDelay = 300;
constexpr int kRetryDelay = 2000;

QVariantMap readIni(const QString& path) {
    const QSettings ini(path, QSettings::IniFormat);
    QVariantMap values;
    for (const QString& key : ini.allKeys())
        if (!key.isEmpty())
            values.insert(key, ini.value(key));
    return values;
}

/// QSettings waits up to 30 seconds for a stale lock, and in Qt 6.4 keeps a short write. So it only ever writes a
/// draft in a folder of its own, which is checked before it replaces the file. Returns the cause of a failure.
QString writeIni(const QString& path, const QVariantMap& values) {
    QDir().mkpath(QFileInfo(path).absolutePath());
    const QTemporaryDir scratch(path + u"-XXXXXX"_s);
    if (!scratch.isValid())
        return scratch.errorString();
    QFile draft(scratch.filePath(u"draft.ini"_s));
    qsizetype keyCount = 0;
    {
        QSettings ini(draft.fileName(), QSettings::IniFormat);
        for (const auto& [key, value] : values.asKeyValueRange())
            ini.setValue(key, value);
        keyCount = ini.allKeys().size(); // Not every key that a damaged line gave can be written.
    }
    const QByteArray text = draft.open(QIODevice::ReadOnly) ? draft.readAll() : QByteArray();
    const auto holdsValue = [](const QByteArray& line) { return line.contains('='); };
    const bool isWhole = text.endsWith('\n') && std::ranges::count_if(text.split('\n'), holdsValue) == keyCount;
    return isWhole ? writeFile(path, text, Readers::OnlyThisUser) : Settings::tr("Only part could be written");
}

} // namespace

Settings::Settings(QString path) : path_(std::move(path)), values_(readIni(path_)) {
    makePrivate(path_); // It holds the keys of the phones' links.
    writeSoon_.setSingleShot(true);
    writeSoon_.callOnTimeout([this] { flush(); });
}

Settings::~Settings() {
    flush();
}

int Settings::number(const QString& key, int fallback, int highest) const {
    bool isNumber = false;
    const int stored = values_.value(key).toInt(&isNumber);
    return isNumber && stored >= 0 && stored <= highest ? stored : fallback;
}

void Settings::store(const QString& key, const QVariant& value) {
    if (values_.value(key) == value)
        return; // Any change costs a write to disk.
    unwritten_.insert(key, value);
    if (get(kVersion) < kSettingsVersion)
        unwritten_.insert(kVersion.key, kSettingsVersion);
    values_.insert(unwritten_);
    if (!writeSoon_.isActive())
        writeSoon_.start(kWriteDelay);
}

void Settings::reread(const QString& member) {
    const QString group = member.section(u'/', 0, 0, QString::SectionIncludeTrailingSep);
    const QVariantMap saved = readIni(path_);
    for (const auto& [key, value] : saved.asKeyValueRange())
        if (key.startsWith(group) && !unwritten_.contains(key))
            values_.insert(key, value);
}

void Settings::update(const QString& member, const std::function<void()>& change) {
    reread(member);
    change();
    flush();
}

QString Settings::flush() {
    if (unwritten_.isEmpty())
        return {};
    QVariantMap merged = readIni(path_); // Another window may have changed other values meanwhile.
    merged.insert(unwritten_);
    QString error = writeIni(path_, merged);
    if (error.isEmpty())
        unwritten_.clear();
    else
        writeSoon_.start(kRetryDelay);
    return error;
}

std::optional<QString> SharedSetting::readNews() {
    settings_.reread(setting_.key);
    const QString saved = settings_.get(setting_);
    return std::exchange(known_, saved) == saved ? std::nullopt : std::optional(saved);
}

void SharedSetting::write(const QString& text) {
    known_ = text;
    settings_.set(setting_, text);
    settings_.flush();
}

} // namespace tablemate
