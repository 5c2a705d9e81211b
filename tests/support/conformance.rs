//! Checks each REST request against Discord's OpenAPI file, when `DISCORD_OPENAPI` names one.

use std::sync::{Arc, LazyLock, OnceLock};

use boon::{Compiler, SchemaIndex, Schemas};
use parbot::standin::{Inspector, Request};
use serde_json::{Map, Value, json};

static SPEC: LazyLock<Option<Spec>> = LazyLock::new(|| {
    let path = std::env::var_os("DISCORD_OPENAPI").filter(|path| !path.is_empty())?;
    let text =
        std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("DISCORD_OPENAPI={path:?}: {error}"));
    // Placed under `$defs`, they are recognised as schemas, and the validator reads them all in one pass.
    let text = text.replace("#/components/schemas/", "#/$defs/");
    Some(Spec::new(serde_json::from_str(&text).expect("DISCORD_OPENAPI should name a JSON file")))
});

/// `None` when `DISCORD_OPENAPI` is not set.
pub fn inspector() -> Option<Inspector> {
    let spec = SPEC.as_ref()?;
    Some(Arc::new(|request| spec.check(request)))
}

struct Spec {
    operations: Vec<Operation>,
    schemas: Value,
}

struct Operation {
    method: String,
    template: String,
    description: Value,
    compiled: OnceLock<(Schemas, SchemaIndex)>,
}

impl Spec {
    fn new(mut document: Value) -> Self {
        let mut operations = Vec::new();
        for (template, methods) in document["paths"].as_object_mut().expect("an OpenAPI file has paths") {
            for (method, description) in methods.as_object_mut().into_iter().flatten() {
                let (method, template) = (method.to_uppercase(), template.clone());
                operations.push(Operation {
                    method,
                    template,
                    description: description.take(),
                    compiled: OnceLock::new(),
                });
            }
        }
        // `/messages/@original` must be tried before `/messages/{message_id}`.
        operations.sort_by_key(|operation| operation.template.matches('{').count());
        Self { operations, schemas: document["components"]["schemas"].take() }
    }

    fn check(&self, request: &Request) -> Result<(), String> {
        let operation =
            self.operations.iter().find(|it| it.matches(request)).ok_or("OpenAPI: no such operation")?;
        let (schemas, index) = operation.compiled.get_or_init(|| self.compile(operation));
        let query =
            request.query.iter().map(|(name, text)| (name.clone(), operation.parameter_value(name, text)));
        let mut body = request.body.clone();
        make_allowances(&mut body);
        let instance = json!({ "query": query.collect::<Map<_, _>>(), "body": body });
        schemas.validate(&instance, *index).map_err(|error| format!("OpenAPI: {error:#}"))
    }

    /// One schema for the query and the body, with only the definitions that it needs.
    fn compile(&self, operation: &Operation) -> (Schemas, SchemaIndex) {
        let query: Map<_, _> =
            operation.parameters().map(|(name, schema)| (name.into(), schema.clone())).collect();
        let body = operation.description.pointer("/requestBody/content/application~1json/schema");
        let mut schema = json!({ "properties": {
            "query": { "properties": query, "additionalProperties": false },
            "body": body.unwrap_or(&json!({ "type": "null" })),
        }});
        let mut definitions = Map::new();
        self.gather(&schema, &mut definitions);
        schema["$defs"] = definitions.into();

        let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
        compiler.add_resource("urn:discord", schema).expect("a valid location");
        let index = compiler.compile("urn:discord", &mut schemas).expect("Discord's schemas compile");
        (schemas, index)
    }

    fn gather(&self, schema: &Value, definitions: &mut Map<String, Value>) {
        match schema {
            Value::Array(parts) => parts.iter().for_each(|part| self.gather(part, definitions)),
            Value::Object(parts) => parts.values().for_each(|part| self.gather(part, definitions)),
            Value::String(text) => {
                if let Some(name) =
                    text.strip_prefix("#/$defs/").filter(|name| !definitions.contains_key(*name))
                {
                    definitions.insert(name.into(), self.schemas[name].clone());
                    self.gather(&self.schemas[name], definitions);
                }
            }
            _ => {}
        }
    }
}

impl Operation {
    fn matches(&self, request: &Request) -> bool {
        let (wanted, given) = (self.template.split('/'), request.path.split('/'));
        self.method == request.method
            && wanted.clone().count() == given.clone().count()
            && wanted.zip(given).all(|(wanted, given)| match wanted.strip_prefix('{') {
                Some(name) => !name.ends_with("_id}") || given.parse::<u64>().is_ok(),
                None => wanted == given,
            })
    }

    fn parameters(&self) -> impl Iterator<Item = (&str, &Value)> {
        let all = self.description["parameters"].as_array().into_iter().flatten();
        all.filter(|it| it["in"] == "query").filter_map(|it| Some((it["name"].as_str()?, &it["schema"])))
    }

    /// Query values are strings, so they are converted to the numbers and booleans that the schemas expect.
    fn parameter_value(&self, name: &str, text: &str) -> Value {
        let is_scalar = |schema: &Value| schema["type"] == "integer" || schema["type"] == "boolean";
        let parse = self.parameters().any(|(known, schema)| known == name && is_scalar(schema));
        serde_json::from_str(text).ok().filter(|_| parse).unwrap_or_else(|| text.into())
    }
}

/// The two places where the file is stricter than Discord's documentation, which it says prevails.
fn make_allowances(body: &mut Value) {
    // The documentation gives permissions as a string. The file wants an integer.
    for command in body.as_array_mut().into_iter().flatten() {
        if let Some(permissions) =
            command["default_member_permissions"].as_str().and_then(|it| it.parse::<u64>().ok())
        {
            command["default_member_permissions"] = permissions.into();
        }
    }
    // The documentation numbers new uploads 0, 1, 2. The file wants a string.
    for list in ["/attachments", "/data/attachments"] {
        for attachment in body.pointer_mut(list).and_then(Value::as_array_mut).into_iter().flatten() {
            if let Some(id) = attachment["id"].as_u64() {
                attachment["id"] = id.to_string().into();
            }
        }
    }
}
