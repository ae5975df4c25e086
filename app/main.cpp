#include "app/display.h"
#include "app/launch.h"
#include "app/shutdown.h"
#include "app/streams.h"
#include "formats/files.h"
#include "formats/mingw.h"
#include "play/play_core.h"
#include "play/side_task.h"
#include "ui/common/fitted_text.h"
#include "ui/common/language.h"
#include "ui/common/screen_awake.h"
#include "ui/common/system_theme.h"
#include "ui/common/theme.h"
#include "ui/sound/device_speaker.h"
#include "ui/sound/sounds.h"
#include "ui/window_host.h"

#include <QLibrary>
#include <QTimer>

#include <cstdio>
#include <future>

#ifdef __GLIBC__
#include <malloc.h>
#endif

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

/// Where Qt uses fontconfig, reading its caches is a large part of opening. This does so while Qt connects to the
/// display. Elsewhere the library is not found, and nothing happens.
std::future<void> preloadFonts() {
    const QFunctionPointer initialise = QLibrary::resolve(u"fontconfig"_s, 1, "FcInit");
    return startSideTask([initialise] {
        if (initialise != nullptr)
            reinterpret_cast<int (*)()>(initialise)();
    });
}

/// glibc grows a second thread's heap a page at a time, and each step holds up the first thread too. Untouched room
/// costs no memory.
void growHeapsInLargeSteps() {
#ifdef __GLIBC__
    mallopt(M_TOP_PAD, 8 << 20);
#endif
}

} // namespace

int main(int argc, char* argv[]) {
    QCoreApplication::setApplicationName(u"tablemate"_s);
    QCoreApplication::setApplicationVersion(QString::fromLatin1(TABLEMATE_VERSION));
    avoidMinGwThreadFault();
    surviveFileSizeLimit();
    growHeapsInLargeSteps();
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

    const std::future<void> fonts = preloadFonts();
    const std::unique_ptr<QApplication> application = connectToDisplay(argc, argv);
    QGuiApplication::setDesktopFileName(u"tablemate"_s);
    installEnglishPlurals();
    ui::Preferences preferences = ui::Preferences::forUser();
    threeman::SystemClock clock;
    threeman::PlayCore core(preferences.gamesFolder(), threeman::Refuge::forUser(), preferences, clock);
    phone::Sharing sharing(core, preferences, clock, phone::networkPlugin());
    if (launch.phones && !shareAndPrintLinks(sharing, *launch.phones)) {
        showUnseenText();
        return BadInput;
    }
    ui::setLanguage(preferences.language()); // Only now, so that nothing printed depends on it.
    if (launch.players.isEmpty())
        core.store.readAhead();
    const ui::SystemTheme systemTheme(nullptr);
    fonts.wait();
    ui::installStyle();
    ui::ScreenAwake awake;
    QObject::connect(&core.activity, &threeman::Activity::changed, &awake, &ui::ScreenAwake::setWanted);
    ui::DeviceSpeaker speaker;
    ui::Sounds sounds(core, preferences, speaker);
    constexpr int kAfterOpening = 400;
    if (!sounds.isMuted())
        QTimer::singleShot(kAfterOpening, &sounds, [&speaker] { speaker.warmUp(); });
    ui::WindowHost host(core, sounds, sharing, preferences, systemTheme);
    const Shutdown shutdown(core.store); // Last, so that nothing can hold up its rescue.
    // Nothing is painted and no key is taken before exec(), so the game may come after the window.
    ui::MainWindow& window = host.window();
    window.show();
    ui::loadCommonFonts();
    if (launch.players.isEmpty())
        window.resume();
    else
        window.startGame({core.group.people().seat(launch.players)});
    if (!launch.file.isEmpty())
        window.openFile(launch.file);
    if (launch.hand)
        window.showHand(*launch.hand);
    return QApplication::exec();
}
