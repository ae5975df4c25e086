#include "ui/threeman/past_games/period_picker.h"

#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QDateEdit>

namespace tablemate::ui {

using namespace threeman;

namespace {

enum class Period : std::uint8_t { AllTime, LatestEvening, Last30Days, ThisYear, Between };

QDateEdit* makeDateField(const QString& accessibleName, const char* name, QDate date) {
    auto* field = new WithoutWheel<QDateEdit>;
    field->setAccessibleName(accessibleName);
    field->setObjectName(QLatin1StringView(name));
    field->setDisplayFormat(PeriodPicker::tr("d MMM yyyy"));
    field->setCalendarPopup(true);
    field->setDate(date);
    return field;
}

} // namespace

PeriodPicker::PeriodPicker(QDate today)
    : period_(makeChoice(tr("Period"), "period",
                         {tr("All time"), tr("Latest evening"), tr("Last 30 days"), tr("This year"), tr("Between…")})),
      from_(makeDateField(tr("First day"), "firstDay", today.addMonths(-3))),
      to_(makeDateField(tr("Last day"), "lastDay", today)) {
    setLayout(row({period_, from_, to_}, 6));
    for (QDateEdit* field : {from_, to_}) {
        field->hide();
        connect(field, &QDateEdit::dateChanged, this, &PeriodPicker::changed);
        connect(period_, &QComboBox::currentIndexChanged, field,
                [field](int period) { field->setVisible(static_cast<Period>(period) == Period::Between); });
    }
    connect(period_, &QComboBox::currentIndexChanged, this, &PeriodPicker::changed);
}

GameSpan PeriodPicker::pick(GameSpan games, QDate today) const {
    switch (static_cast<Period>(period_->currentIndex())) {
    case Period::AllTime: break;
    case Period::LatestEvening: return games.empty() ? games : latestEvening(games);
    case Period::Last30Days: return gamesBetween(games, today.addDays(-29), today);
    case Period::ThisYear: return gamesBetween(games, QDate(today.year(), 1, 1), today);
    case Period::Between:
        return gamesBetween(games, std::min(from_->date(), to_->date()), std::max(from_->date(), to_->date()));
    }
    return games;
}

} // namespace tablemate::ui
