#include "io/project/editor/HudPartSpecs.h"

#include "engine/play/hud/HudPainter.h"
#include "io/project/editor/GameSpecs.h"

namespace diorama {
namespace {

using Spec = PropertySpec;
using Type = HudPart::Type;

Spec choiceOf(const char* key, Message label, std::span<const std::string_view> names,
              const std::vector<Message>& labels) {
    std::vector<Choice> choices;
    choices.reserve(names.size());
    for (std::size_t index = 0; index < names.size(); ++index) {
        choices.push_back({std::string(names[index]), labels[index]});
    }
    return Spec::choice(key, std::move(label), std::move(choices));
}

Spec explained(Spec spec, Message hint) {
    spec.hint = std::move(hint);
    return spec;
}

std::vector<Spec> placeSpecs() {
    return {choiceOf("anchor", Message::tr("Keeps to"), HudPart::anchorNames,
                     {Message::tr("Top left"), Message::tr("Top edge"), Message::tr("Top right"),
                      Message::tr("Left edge"), Message::tr("Centre"), Message::tr("Right edge"),
                      Message::tr("Bottom left"), Message::tr("Bottom edge"), Message::tr("Bottom right")}),
            Spec::integer("x", Message::verbatim("X"), 0, -4096, 4096),
            Spec::integer("y", Message::verbatim("Y"), 0, -4096, 4096),
            explained(Spec::integer("width", Message::tr("Width"), 64, 0, 4096),
                      Message::tr("With 0, it spans the screen.")),
            Spec::integer("height", Message::tr("Height"), 22, 1, 4096)};
}

} // namespace

Message labelOf(Type type) {
    return std::array{
        Message::tr("Panel"),  Message::tr("Picture"),      Message::tr("Bar"),
        Message::tr("Number"), Message::tr("Text"),         Message::tr("Icons"),
        Message::tr("Face"),   Message::tr("Weapon slots"), Message::tr("Lines of text")}[static_cast<std::size_t>(
        type)];
}

std::vector<PropertySpec> hudPartSpecs(Type type, const Properties& readings) {
    const auto reading = [&](const char* key, Message label) {
        Spec spec = Spec::counter(key, std::move(label));
        for (const auto& each : readings) {
            spec.choices.push_back({each.first, {}});
        }
        return spec;
    };
    const Spec counter = reading("counter", Message::tr("Counter"));
    const Spec most = explained(reading("most", Message::tr("Full at")), Message::tr("A number, or a counter."));
    const Spec colour = Spec::colour("colour", Message::tr("Colour"), Colour::rgb(0xFFFFFF));
    const Spec unlit = Spec::colour("empty_colour", Message::tr("Colour when empty"), Colour::rgb(0x584838));
    const Spec picture = pictureSpec("picture", Message::tr("Picture"));
    const Spec align = Spec::choice(
        "align", Message::tr("Lies at"),
        {{"centre", Message::tr("Centre")}, {"left", Message::tr("Left edge")}, {"right", Message::tr("Right edge")}});
    const std::map<Type, std::vector<Spec>> own{
        {Type::Panel,
         {choiceOf("shape", Message::tr("Shape"), HudPainter::shapeNames,
                   {Message::tr("Flat"), Message::tr("Rounded"), Message::tr("Raised"), Message::tr("Sunken"),
                    Message::tr("Bricks")}),
          colour, picture}},
        {Type::Picture, {picture}},
        {Type::Bar, {counter, most, reading("segments", Message::tr("Segments")), colour, unlit, picture}},
        {Type::Number, {counter, colour, align}},
        {Type::Text,
         {explained(Spec::text("text", Message::tr("Text")), Message::tr("{gold} shows that counter.")), colour,
          align}},
        {Type::Icons,
         {counter, most,
          choiceOf("icon", Message::tr("Icon"), HudPainter::iconNames,
                   {Message::tr("Heart"), Message::tr("Key"), Message::tr("Star"), Message::tr("Vehicle"),
                    Message::tr("Diamond"), Message::tr("Square"), Message::tr("Pointed key"),
                    Message::tr("Round key")}),
          picture, colour, unlit, align}},
        {Type::Face,
         {explained(
              picture,
              Message::tr("Its frames lie one below another, from full to empty. With none, the player's own face.")),
          Spec::integer("frames", Message::tr("Frames"), 1, 1, 64), counter, most}},
        {Type::Slots,
         {colour, Spec::colour("plate_colour", Message::tr("Colour behind"), Colour::rgb(0x8A6A42)), unlit}},
        {Type::List,
         {counter, colour, Spec::colour("plate_colour", Message::tr("Colour behind"), Colour::rgb(0)), align}}};
    std::vector<Spec> specs = own.at(type);
    const bool hasColour = std::ranges::count(specs, "colour", &Spec::key) > 0;
    const Message condition = Message::tr("A condition, such as health < 25 or key_red.");
    specs.push_back(explained(Spec::text("if", Message::tr("Only if")), condition));
    if (hasColour) {
        specs.push_back(explained(Spec::text("alarm_if", Message::tr("Alarm if")), condition));
        specs.push_back(Spec::colour("alarm_colour", Message::tr("Alarm colour"), Colour::rgb(0xFF4030)));
    }
    specs.push_back(Spec::integer("opacity", Message::tr("Opacity"), 100, 0, 100));
    std::ranges::move(placeSpecs(), std::back_inserter(specs));
    return specs;
}

std::vector<PropertySpec> hudLayoutSpecs() {
    return {explained(Spec::integer("covers", Message::tr("Covers the bottom"), 0, 0, 240),
                      Message::tr("A first-person view ends this far above the screen's bottom.")),
            Spec::flag("palette", Message::tr("Palette colours"))};
}

Properties newHudPart(Type type) {
    constexpr std::array<glm::ivec2, 9> sizes{
        {{160, 48}, {48, 48}, {160, 16}, {80, 44}, {120, 22}, {110, 20}, {48, 56}, {128, 26}, {300, 24}}};
    const auto place = static_cast<std::size_t>(type);
    Properties part{{"anchor", "centre"},
                    {"height", sizes[place].y},
                    {"type", HudPart::typeNames[place]},
                    {"width", sizes[place].x}};
    if (type == Type::Bar || type == Type::Number) {
        part.set("counter", "health");
    }
    if (type == Type::Bar || type == Type::Icons) {
        part.set("colour", "e04030");
    } else if (type == Type::Panel) {
        part.set("colour", "202838");
    } else if (type == Type::Text) {
        part.set("text", "Health {health}");
    }
    return part;
}

} // namespace diorama
