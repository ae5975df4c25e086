#pragma once

#include "engine/base/settings.h"

namespace tablemate::setting {

inline const Setting<QString> kLastGame{u"threeman/lastGame"_s};

// JSON, as docs/file-format.md describes.
inline const Setting<QString> kPeople{u"threeman/people"_s};
inline const Setting<QString> kLastTable{u"threeman/table"_s};
inline const Setting<QString> kRecentRules{u"threeman/recentRules"_s};

// What the first release saved instead of those. They are only read.
inline const Setting<QStringList> kFirstReleaseNames{u"threeman/names"_s};
inline const Setting<QString> kFirstReleaseRules{u"threeman/rules"_s};

inline const NumberSetting<bool> kSharingOn{u"phones/on"_s};
inline const Setting<QString> kWatchSecret{u"phones/watchKey"_s};
inline const Setting<QString> kPlaySecret{u"phones/playKey"_s};
inline const Setting<QString> kSharingAddress{u"phones/address"_s};
inline const NumberSetting<int> kSharingPort{u"phones/port"_s, 0, 65'535};
inline const NumberSetting<bool> kCodeOnScoreboard{u"phones/codeOnScoreboard"_s, true};

} // namespace tablemate::setting
