#include "io/level/LevelJson.h"

#include "engine/core/Json.h"
#include "engine/kinds/Kind.h"
#include "io/level/EntitiesJson.h"
#include "io/level/LayersJson.h"

namespace diorama {
namespace {

Result<> checkTopLevelTypes(const Properties& fields, LevelVersion version) {
    for (const char* name : {"settings", "layers"}) {
        if (fields.contains(name) && !fields[name].isObject()) {
            return fail(Message::tr("“%1” must be an object").arg(name));
        }
    }
    if (fields.contains("entities") && !fields["entities"].isList()) {
        return fail(Message::tr("“%1” must be a list").arg("entities"));
    }
    if (version != LevelVersion::First && fields.contains("legend") && !fields["legend"].isList()) {
        return fail(Message::tr("“%1” must be a list").arg("legend"));
    }
    return {};
}

} // namespace

Result<Level> readLevelJson(std::string_view text, const Kind& kind) {
    DIORAMA_TRY(document, parseJson(text));
    Properties fields = document.takeObject();
    const Value givenVersion = fields.take("version");
    DIORAMA_CHECK(checkFormatVersion(givenVersion, static_cast<int>(LevelVersion::Current)));
    const auto version = static_cast<LevelVersion>(givenVersion.integer(1));
    if (fields.take("kind").text() != kind.id()) {
        return fail(
            Message::tr("“kind” must be “%1”, as the file's name ends in %2").arg(kind.id()).arg(kind.fileEnding()));
    }
    DIORAMA_CHECK(checkTopLevelTypes(fields, version));
    DIORAMA_TRY(surface, kind.surface(fields));
    for (const auto& dimension : surface->dimensions()) {
        fields.take(dimension.first);
    }
    Level level = kind.schema().emptyLevel(std::string(kind.id()), surface);
    level.settings = fields.take("settings").takeObject();
    DIORAMA_CHECK(readLayersJson(fields, kind.schema(), version, level));
    DIORAMA_CHECK(readEntitiesJson(fields.take("entities").list(), version, level));
    level.unknown = std::move(fields);
    return level;
}

std::string writeLevelJson(const Level& level, LevelVersion version) {
    Properties unknownAtTop = level.unknown;
    unknownAtTop.take("layers");
    unknownAtTop.take("legend");
    JsonPrinter json;
    json.openObject(JsonPrinter::Layout::Lines);
    json.key("kind").text(level.kind);
    json.key("version").value(static_cast<int>(version));
    json.members(level.surface->dimensions()).members(unknownAtTop);
    json.key("settings").openObject(JsonPrinter::Layout::Lines).members(level.settings).close();
    writeLayersJson(json, level, kindOf(level).schema(), version, level.unknown);
    writeEntitiesJson(json, level, version);
    return json.close().take() + '\n';
}

} // namespace diorama
