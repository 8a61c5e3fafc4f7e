(* A model of kNN with shared ties. `d` is each row's distance from the query. *)
Require Import Reals List Lra Permutation Sums.
Open Scope R_scope.

Section Votes.
Context {A : Type} (d : A -> R).

Definition closer rows a := sum (fun b => holds (Rlt_dec (d b) (d a))) rows.
Definition tied rows a := sum (fun b => holds (Req_EM_T (d b) (d a))) rows.

(* The rows at one distance share what is left of k, up to one vote each. *)
Definition vote k rows a := Rmax 0 (Rmin 1 ((k - closer rows a) / tied rows a)).

Theorem votes_ignore_order_and_names :
  forall Y (same : forall a b : Y, {a = b} + {a <> b}) (label : A -> Y) rename y k rows shuffled,
  Permutation rows shuffled -> (forall a b, rename a = rename b -> a = b) ->
  sum (fun a => vote k shuffled a * holds (same (rename (label a)) (rename y))) shuffled
  = sum (fun a => vote k rows a * holds (same (label a) y)) rows.
Proof.
  intros Y same label rename y k rows shuffled P distinct. rewrite (sum_shuffle _ _ _ P). apply sum_ext. intros a _.
  unfold vote, closer, tied. rewrite !(sum_shuffle _ _ _ P). f_equal.
  destruct (same (label a) y), (same (rename _) _) as [E |]; simpl; try apply distinct in E; congruence.
Qed.

Lemma a_row_ties_with_itself rows a : In a rows -> 1 <= tied rows a.
Proof.
  intros H. apply in_split in H as (l & r & ->). unfold tied. rewrite <- (sum_shuffle _ _ _ (Permutation_middle l r a)).
  simpl. assert (0 <= tied (l ++ r) a) by (apply sum_nonneg; intros; destruct Req_EM_T; simpl; lra).
  unfold tied in *. destruct Req_EM_T; simpl; lra.
Qed.

Theorem with_k_equal_to_n_every_row_has_one_vote : forall rows a, In a rows -> vote (INR (length rows)) rows a = 1.
Proof.
  intros rows a H. apply a_row_ties_with_itself in H.
  assert (closer rows a + tied rows a <= INR (length rows) * 1).
  { unfold closer, tied. rewrite <- sum_plus, <- sum_const. apply sum_le. intros. destruct Rlt_dec, Req_EM_T; simpl; lra. }
  unfold vote. rewrite Rmin_left, Rmax_right; try lra.
  apply (Rmult_le_reg_r (tied rows a)); [lra | field_simplify; lra].
Qed.

(* A training point is nearer to itself than to any distinct row, and then takes the whole vote. *)
Theorem the_one_nearest_row_decides : forall a others, (forall b, In b others -> d a < d b) ->
  vote 1 (a :: others) a = 1 /\ forall b, In b others -> vote 1 (a :: others) b = 0.
Proof.
  intros a others far. split.
  - unfold vote, closer, tied. simpl.
    rewrite !(sum_ext (fun b => holds _) (fun _ => 0) others), sum_const
      by (intros b H; apply far in H; try destruct Rlt_dec; try destruct Req_EM_T; simpl; lra).
    destruct Rlt_dec, Req_EM_T; try lra. simpl. rewrite Rmult_0_r, Rmin_left, Rmax_right; lra.
  - intros b H. pose proof (a_row_ties_with_itself (a :: others) b (or_intror H)) as T. apply far in H.
    assert (0 <= closer others b) by (apply sum_nonneg; intros; destruct Rlt_dec; simpl; lra).
    assert (1 <= closer (a :: others) b) by (unfold closer in *; simpl; destruct Rlt_dec; simpl; lra).
    assert (0 < / tied (a :: others) b) by (apply Rinv_0_lt_compat; lra).
    apply Rmax_left. eapply Rle_trans; [apply Rmin_r | unfold Rdiv; nra].
Qed.
End Votes.

(* The cube holds the share s, grows with the dimension, and falls short of 1 by at most (- ln s) / n. *)
Theorem the_edge_rises_to_one : forall s n, 0 < s < 1 -> (0 < n)%nat ->
  let edge n := Rpower s (/ INR n) in
  edge n ^ n = s /\ edge n < edge (S n) /\ 1 + ln s / INR n <= edge n < 1.
Proof.
  intros s n Hs Hn edge. apply lt_0_INR in Hn. pose proof (Rinv_0_lt_compat _ Hn).
  assert (ln s < 0) by (rewrite <- ln_1; apply ln_increasing; lra). unfold edge. repeat split.
  - rewrite <- Rpower_pow, Rpower_mult, Rinv_l, Rpower_1 by (try apply exp_pos; lra). reflexivity.
  - apply exp_increasing. assert (/ INR (S n) < / INR n) by (rewrite S_INR; apply Rinv_lt_contravar; nra). nra.
  - eapply Rle_trans; [| apply exp_ineq1_le]. unfold Rdiv. lra.
  - rewrite <- exp_0. apply exp_increasing. nra.
Qed.
