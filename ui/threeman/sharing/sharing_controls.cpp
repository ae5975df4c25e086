#include "ui/threeman/sharing/sharing_controls.h"

#include "ui/threeman/sharing/share_dialog.h"

#include <QAction>

namespace tablemate::ui {

SharingControls::SharingControls(phone::Sharing& sharing, QAction& command, QWidget& page)
    : sharing_(sharing), page_(page), banner_(new Banner(Banner::Kind::Notice, "phonesBanner")),
      indicator_(makeButton({}, "phones", &command, &QAction::trigger)) {
    indicator_->setParent(&page);
    indicator_->setFlat(true);
    indicator_->setToolTip(tr("Shows the codes, or stops sharing"));
    command.setVisible(sharing.exists());
    connect(&command, &QAction::triggered, this, [this] { share(Dialog::Always); });
    connect(&sharing, &phone::Sharing::phoneCountChanged, this, &SharingControls::refreshIndicator);
    refreshIndicator();
}

void SharingControls::offerToResume(const threeman::LiveGame* game) {
    if (!sharing_.wasInterrupted())
        return;
    if (game == nullptr || game->state().ended || game->isFromAnEarlierDay()) {
        sharing_.stop();
        return;
    }
    banner_->showMessage(tr("Sharing with phones was on last time."),
                         {{tr("Share again"), [this] { share(Dialog::IfLinksChanged); }}});
    connect(banner_, &Banner::dismissed, &sharing_, [this] {
        if (!sharing_.isOn())
            sharing_.stop();
    });
}

void SharingControls::share(Dialog dialog) {
    banner_->hide();
    bool keptLinks = true;
    try {
        keptLinks = sharing_.start();
    } catch (const InputError& error) {
        banner_->showMessage(error.message());
        return;
    }
    if (keptLinks && dialog == Dialog::IfLinksChanged)
        return;
    auto* codes = new ShareDialog(&page_, sharing_);
    if (!keptLinks)
        codes->tell(tr("The link has changed since last time. Everyone must scan again."));
    codes->open();
}

void SharingControls::refreshIndicator() {
    const int phones = sharing_.phoneCount();
    indicator_->setText(phones == 0 ? tr("Sharing: no phones yet") : tr("Sharing: %n phone(s)", nullptr, phones));
    indicator_->setVisible(sharing_.isOn());
}

} // namespace tablemate::ui
