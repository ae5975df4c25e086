#include "ui/threeman/sharing/sharing_controls.h"

#include "ui/threeman/sharing/share_dialog.h"

#include <QAction>

namespace tablemate::ui {

SharingControls::SharingControls(phone::Sharing& sharing, QAction& command, QWidget& page)
    : sharing_(sharing), page_(page), banner_(new Banner(Banner::Kind::Notice, "phonesBanner")),
      button_(buttonFor(&command, "phones")) {
    button_->setParent(&page);
    command.setVisible(sharing.exists());
    connect(&command, &QAction::triggered, this, [this] { share(Dialog::Always); });
    connect(&sharing, &phone::Sharing::phoneCountChanged, this, &SharingControls::refreshButton);
    refreshButton();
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

void SharingControls::setInFront(bool inFront) {
    inFront_ = inFront;
    refreshButton();
}

void SharingControls::refreshButton() {
    const int phones = sharing_.phoneCount();
    const QString status = phones == 0 ? tr("Sharing: no phones yet") : tr("Sharing: %n phone(s)", nullptr, phones);
    button_->setText(sharing_.isOn() ? status : tr("Share with phones"));
    button_->setVisible(sharing_.exists() && (inFront_ || sharing_.isOn()));
}

} // namespace tablemate::ui
