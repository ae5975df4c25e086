#include "app/display.h"
#include "app/launch.h"
#include "app/shutdown.h"
#include "app/streams.h"
#include "engine/base/files.h"
#include "engine/base/mingw.h"
#include "engine/formats/window_settings.h"
#include "engine/scorekeeper/scorekeeper.h"
#include "ui/platform/language.h"
#include "ui/platform/screen_awake.h"
#include "ui/platform/system_theme.h"
#include "ui/sound/device_speaker.h"
#include "ui/sound/sounds.h"
#include "ui/style/theme.h"
#include "ui/window/window_host.h"

#include <QTimer>

#include <cstdio>

namespace {

using namespace tablemate;

bool shareAndPrintLinks(phone::Sharing& sharing, const phone::Endpoint& endpoint) {
    try {
        sharing.startAt(endpoint);
    } catch (const InputError& error) {
        complain(error.message());
        return false;
    }
    printLine(u"watch "_s + sharing.link(phone::Access::Watch));
    printLine(u"play "_s + sharing.link(phone::Access::Play));
    std::fflush(stdout);
    return true;
}

} // namespace

int main(int argc, char* argv[]) {
    QCoreApplication::setApplicationName(u"tablemate"_s);
    QCoreApplication::setApplicationVersion(QString::fromLatin1(TABLEMATE_VERSION));
    avoidMinGwThreadFault();
    surviveFileSizeLimit();
    openStandardStreams();
    Launch launch;
    std::optional<ExitStatus> earlyExit;
    {
        // Help, the version and mistakes need no display.
        const QCoreApplication withoutDisplay(argc, argv);
        earlyExit = launch.read(QCoreApplication::arguments());
    }
    if (earlyExit) {
        showUnseenText();
        return *earlyExit;
    }

    const std::unique_ptr<QApplication> application = connectToDisplay(argc, argv);
    QGuiApplication::setDesktopFileName(u"tablemate"_s);
    installEnglishPlurals();
    Settings settings(userSettingsFile());
    SystemClock clock;
    threeman::Scorekeeper scorekeeper(userDataFolder(), threeman::RescueFolders::forUser(), settings, clock);
    phone::Sharing sharing(scorekeeper, settings, clock, phone::networkPlugin());
    if (launch.phones && !shareAndPrintLinks(sharing, *launch.phones)) {
        showUnseenText();
        return BadInput;
    }
    ui::setLanguage(settings.get(setting::kLanguage)); // Only now, so that nothing printed depends on it.
    const ui::SystemTheme systemTheme(nullptr);
    ui::installStyle();
    ui::ScreenAwake awake;
    QObject::connect(&scorekeeper.activity, &threeman::Activity::changed, &awake, &ui::ScreenAwake::setWanted);
    ui::DeviceSpeaker speaker;
    ui::Sounds sounds(scorekeeper, settings, speaker);
    constexpr int kAfterOpening = 400;
    if (!sounds.isMuted())
        QTimer::singleShot(kAfterOpening, &sounds, [&speaker] { speaker.warmUp(); });
    ui::WindowHost host(scorekeeper, sounds, sharing, settings, systemTheme);
    const Shutdown shutdown(scorekeeper.store); // Last, so that nothing can hold up its rescue.
    // Nothing is painted and no key is taken before exec(), so the game may come after the window.
    ui::MainWindow& window = host.window();
    window.show();
    if (launch.players.isEmpty())
        window.resume();
    else
        window.startGame({scorekeeper.regulars.people().seat(launch.players)});
    if (!launch.file.isEmpty())
        window.openFile(launch.file);
    if (launch.hand)
        window.showHand(*launch.hand);
    return QApplication::exec();
}
