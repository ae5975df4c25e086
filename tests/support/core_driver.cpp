#include "tests/support/core_driver.h"

#include "formats/files.h"

#include <QDir>

namespace tablemate::test {

using namespace threeman;

namespace {

Key keyFor(char typed) {
    switch (typed) {
    case '/': return {Key::Kind::Split};
    case '\b': return {Key::Kind::Back};
    case '\x1B': return {Key::Kind::Cancel};
    default: break;
    }
    return typed <= '9' ? Key{Key::Kind::Digit, typed - '0'} : Key{Key::Kind::Letter, std::toupper(typed)};
}

} // namespace

CoreDriver::CoreDriver(int players, RuleSetPtr rules) {
    open();
    if (players > 0)
        store().start(setupFor(players, std::move(rules)));
}

void CoreDriver::open() {
    core_.reset();
    settings_.reset();
    settings_ = std::make_unique<Settings>(path("config/settings.ini"));
    core_ = std::make_unique<PlayCore>(path("games"), Refuge({path("refuge1"), path("refuge2")}), *settings_, clock_);
    QObject::connect(&store(), &GameStore::notice, [this](const QString& message) { notices << message; });
    QObject::connect(&input(), &TurnInput::attention, [this](const QString& message) { refusals << message; });
}

void CoreDriver::restart() {
    open();
    store().recover();
    if (const QString last = store().lastPath(); !last.isEmpty())
        store().open(last);
}

void CoreDriver::type(const char* keys) {
    for (const char key : std::string_view(keys))
        if (key != ' ')
            input().press(keyFor(key));
}

QStringList CoreDriver::gameFiles() const {
    return QDir(path("games")).entryList({u"*.threeman"_s}, QDir::Files);
}

QByteArray pointsIn(const QString& path) {
    return pointsOf(readJournal(readFile(path)).game);
}

} // namespace tablemate::test
