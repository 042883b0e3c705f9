import {
  AliasNode,
  AndNode,
  BinaryOperationNode,
  ColumnNode,
  IdentifierNode,
  OnNode,
  OperationNodeTransformer,
  OperatorNode,
  ParensNode,
  ReferenceNode,
  TableNode,
  ValueNode,
  WhereNode,
  type JoinNode,
  type KyselyPlugin,
  type OperationNode,
  type QueryId,
  type SelectQueryNode,
} from 'kysely';

/** The name a query knows a table by, or null for a subquery, which is confined in its own turn. */
function tableIn(source: OperationNode): TableNode | null {
  if (TableNode.is(source)) return source;
  const aliased = AliasNode.is(source) && TableNode.is(source.node) ? source.alias : null;
  return aliased && IdentifierNode.is(aliased) ? TableNode.create(aliased.name) : null;
}

class Confiner extends OperationNodeTransformer {
  private readonly tenantId: string;

  constructor(tenantId: string) {
    super();
    this.tenantId = tenantId;
  }

  protected override transformSelectQuery(node: SelectQueryNode, queryId?: QueryId): SelectQueryNode {
    const query = super.transformSelectQuery(node, queryId);
    const condition = this.confined(query.from?.froms ?? [], query.where?.where);
    return condition ? { ...query, where: WhereNode.create(condition) } : query;
  }

  protected override transformJoin(node: JoinNode, queryId?: QueryId): JoinNode {
    const join = super.transformJoin(node, queryId);
    const condition = this.confined([join.table], join.on?.on);
    return condition ? { ...join, on: OnNode.create(condition) } : join;
  }

  private confined(
    sources: readonly OperationNode[],
    condition: OperationNode | undefined,
  ): OperationNode | undefined {
    let confined: OperationNode | undefined = condition && ParensNode.create(condition);
    for (const table of sources.map(tableIn)) {
      if (!table) continue;
      const tenant = ReferenceNode.create(ColumnNode.create('tenantId'), table);
      const ours = BinaryOperationNode.create(
        tenant,
        OperatorNode.create('='),
        ValueNode.create(this.tenantId),
      );
      confined = confined ? AndNode.create(ours, confined) : ours;
    }
    return confined;
  }
}

/** Adds the restaurant's filter to every table that a select reads: in FROM, in joins and in subqueries. */
export function confineTo(tenantId: string): KyselyPlugin {
  const confiner = new Confiner(tenantId);
  return {
    transformQuery: ({ node, queryId }) => confiner.transformNode(node, queryId),
    transformResult: ({ result }) => Promise.resolve(result),
  };
}
