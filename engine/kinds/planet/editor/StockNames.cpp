#include "engine/kinds/planet/editor/StockNames.h"

#include <algorithm>

namespace diorama::planet {

Message labelOfName(const std::string& name) {
    static const std::vector<Message> names{
        Message::tr("Grass"),        Message::tr("Forest"),       Message::tr("City"),    Message::tr("Glacier"),
        Message::tr("Desert"),       Message::tr("Farmland"),     Message::tr("Marsh"),   Message::tr("Mountain"),
        Message::tr("Volcano"),      Message::tr("Lake"),         Message::tr("Bridge"),  Message::tr("Cathedral"),
        Message::tr("Castle"),       Message::tr("Quay"),         Message::tr("Harbour"), Message::tr("Lighthouse"),
        Message::tr("Watermill"),    Message::tr("Windmill"),     Message::tr("Crater"),  Message::tr("Gold mine"),
        Message::tr("Peak"),         Message::tr("Oasis"),        Message::tr("Pyramid"), Message::tr("Great tree"),
        Message::tr("Stone circle"), Message::tr("Stilt houses"), Message::tr("Igloos"),  Message::tr("Shipwreck"),
        Message::tr("Obelisk"),      Message::tr("Observatory"),  Message::tr("Temple"),  Message::tr("Watchtower")};
    const auto found = std::ranges::find_if(names, [&](const Message& known) { return known.text() == name; });
    return found != names.end() ? *found : Message::verbatim(name);
}

} // namespace diorama::planet
